// electron-builder's own tar.gz and deb targets download their tools; tar and dpkg-deb need no network.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { run } from '../setup/run.js';
import { ANGLE_LIBRARIES, ELECTRON_LIBRARIES } from '../setup/system.js';

const { version, description, author } = JSON.parse(readFileSync('package.json', 'utf8'));
const UNPACKED = process.arch === 'x64' ? 'dist/linux-unpacked' : `dist/linux-${process.arch}-unpacked`;
const TREE = 'dist/debian';

const ask = (command, ...args) => execFileSync(command, args, { encoding: 'utf8' }).split(/\s/)[0];

function control() {
  return `Package: gridcade
Version: ${version}
Section: games
Priority: optional
Architecture: ${ask('dpkg', '--print-architecture')}
Depends: ${Object.keys(ELECTRON_LIBRARIES).join(', ')}
Recommends: fonts-noto-color-emoji, ${Object.keys(ANGLE_LIBRARIES).join(', ')}
Installed-Size: ${ask('du', '-sk', TREE)}
Maintainer: ${author}
Description: ${description}
`;
}

function makeDeb() {
  const copies = {
    usr: 'scripts/package/debian/usr',
    'usr/lib/gridcade': UNPACKED,
    'usr/share/doc/gridcade/copyright': 'LICENSE',
    'usr/share/icons/hicolor/scalable/apps/gridcade.svg': 'scripts/package/icon.svg',
  };
  for (const [to, from] of Object.entries(copies)) cpSync(from, `${TREE}/${to}`, { recursive: true });
  mkdirSync(`${TREE}/DEBIAN`);
  writeFileSync(`${TREE}/DEBIAN/control`, control());
  run('chmod', ['-R', 'u=rwX,go=rX', TREE]);
  // Chromium's sandbox falls back on this helper where user namespaces are restricted.
  chmodSync(`${TREE}/usr/lib/gridcade/chrome-sandbox`, 0o4755);
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', TREE, 'dist']);
  rmSync(TREE, { recursive: true });
}

export function packForLinux() {
  // Electron's own welcome page, which electron-builder leaves in an Electron that it did not download.
  rmSync(`${UNPACKED}/resources/default_app.asar`);
  const name = `gridcade-${version}-linux-${process.arch}`;
  const asRoot = ['--owner=0', '--group=0'];
  run('tar', ['-czf', `dist/${name}.tar.gz`, ...asRoot, `--transform=s,^\\.,${name},`, '-C', UNPACKED, '.']);
  makeDeb();
}
