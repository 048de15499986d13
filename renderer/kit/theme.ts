import { BACKGROUNDS, type Settings } from '../../shared/settings.ts';

const dark = {
  cabinet: BACKGROUNDS.dark,
  panel: '#141927',
  raised: '#232a40',
  line: '#29314a',
  text: '#e8ecf6',
  muted: '#9aa4bf',
  /** Text on an accent or a piece. */
  ink: '#0b0e17',
  board: '#0f1320',
  /** The other square of a chequered board. */
  chequer: '#141929',
  wall: '#4d6499',
  danger: '#ff6b7d',
  gold: '#ffd25e',
  green: '#5ef2a0',
  orange: '#ffb454',
  blue: '#6cb8ff',
  coral: '#ff7a6b',
  teal: '#6bd9e6',
  violet: '#c59bff',
};

export type Palette = typeof dark;

/** Each colour is also a CSS variable of the same name. Every hue is legible as text on `panel`. */
export const PALETTES: Record<Settings['theme'], Palette> = {
  dark,
  light: {
    cabinet: BACKGROUNDS.light,
    panel: '#ffffff',
    raised: '#dde3ef',
    line: '#c5cde0',
    text: '#141927',
    muted: '#4b5570',
    ink: '#ffffff',
    board: '#f8faff',
    chequer: '#eef2fa',
    wall: '#4a5a85',
    danger: '#bd1f3c',
    gold: '#855c00',
    green: '#08713f',
    orange: '#9c4a00',
    blue: '#155cb5',
    coral: '#b8341f',
    teal: '#066d7c',
    violet: '#6f3cc7',
  },
  contrast: {
    cabinet: BACKGROUNDS.contrast,
    panel: '#000000',
    raised: '#2b2b2b',
    line: '#ffffff',
    text: '#ffffff',
    muted: '#e0e0e0',
    ink: '#000000',
    board: '#000000',
    chequer: '#161616',
    wall: '#ffffff',
    danger: '#ff8095',
    gold: '#ffff00',
    green: '#3dff9a',
    orange: '#ffc04d',
    blue: '#7cd0ff',
    coral: '#ff9580',
    teal: '#4dffff',
    violet: '#e0b3ff',
  },
};

export const FONTS = {
  title: 'Press Start 2P',
  text: 'Space Grotesk',
  figures: 'JetBrains Mono',
} as const;
