// Installs the npm packages, and each thing named in the arguments, where they are missing or stale.
import { ensureElectron } from './setup/electron.js';
import { ensureBuild, ensureModules } from './setup/project.js';
import { DISPLAY_TOOLS, ensureSystem, PACKAGING_TOOLS } from './setup/system.js';

const NEEDS = {
  build: ensureBuild,
  electron: ensureElectron,
  display: () => ensureSystem(DISPLAY_TOOLS),
  packaging: () => ensureSystem(PACKAGING_TOOLS),
};

ensureModules();
for (const name of process.argv.slice(2)) NEEDS[name]();
