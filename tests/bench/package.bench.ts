import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure } from './measure.ts';

const ROOT = join(import.meta.dirname, '../..');

/** What electron-builder.yml packs. `npm run test:package` checks that the package holds nothing else. */
export default function (): Figure[] {
  const built = readdirSync(join(ROOT, 'out'), { recursive: true }).map((path) => `out/${String(path)}`);
  const files = [...built, 'LICENSE', 'package.json'].map((path) => statSync(join(ROOT, path)));
  const ours = files.reduce((bytes, file) => bytes + (file.isFile() ? file.size : 0), 0) / 1e6;
  return [
    { what: "The app's own files in a package", unit: 'MB', ours, target: 'under 3 MB', met: ours < 3 },
  ];
}
