import { app } from 'electron';
import { runCommandLine } from './cli/index.ts';
import { withoutChromiumSwitches } from './cli/launch.ts';
import { startArcade } from './start.ts';

// Run as `electron [switches] APP ...`, the first plain argument is the app itself.
const appAt = process.defaultApp
  ? process.argv.findIndex((arg, index) => index > 0 && !arg.startsWith('-'))
  : 0;
const args = withoutChromiumSwitches(process.argv.slice(appAt + 1));

const exitCode = runCommandLine(args);
if (exitCode === undefined) startArcade(args);
else app.exit(exitCode);
