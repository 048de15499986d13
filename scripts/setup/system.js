import { fail, IS_ROOT, run, succeeds } from './run.js';

const library = (name) => `PATH=$PATH:/sbin ldconfig -p | grep -F ${name}`;
const program = (name) => `command -v ${name}`;

// Debian's name for each package, and a command that finds its contents on any distribution.
export const ELECTRON_LIBRARIES = {
  'libgtk-3-0': library('libgtk-3.so.0'),
  libnss3: library('libnss3.so'),
  libasound2: library('libasound.so.2'),
  libgbm1: library('libgbm.so.1'),
};
export const ANGLE_LIBRARIES = { libxnvctrl0: library('libXNVCtrl.so.0') };
export const DISPLAY_TOOLS = {
  xvfb: program('Xvfb'),
  openbox: program('openbox'),
  xdotool: program('xdotool'),
  'x11-xkb-utils': program('setxkbmap'),
  fontconfig: program('fc-list'),
  'fonts-noto-color-emoji': 'fc-list :color=true | grep -i emoji',
};
export const PACKAGING_TOOLS = { dpkg: program('dpkg-deb') };

export function ensureSystem(packages) {
  if (process.platform !== 'linux') return;
  const missing = Object.keys(packages).filter((name) => !succeeds(packages[name]));
  if (missing.length === 0) return;

  const install = ['install', '-y', '--no-install-recommends', ...missing];
  if (!IS_ROOT || !succeeds(program('apt-get'))) {
    const command = `sudo apt-get update && sudo apt-get ${install.join(' ')}`;
    fail(`Some system packages are missing. On Debian or Ubuntu, run:\n  ${command}`);
  }
  console.error(`Installing ${missing.join(', ')}`);
  const quietly = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 2],
  };
  run('apt-get', ['update'], quietly);
  run('apt-get', install, quietly);
}
