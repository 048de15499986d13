// SVG paths in a square of 100 around the origin, shared by the boards and the launcher's poster.

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

export const WALKER = {
  body: oval(0, 0, 32),
  band: 'M-23 -23Q0 -27 23 -23L30 -12Q0 -17 -30 -12z',
  tails: 'M0 0Q-9 -13 -22 -10Q-14 0 0 0Q-16 0 -19 11Q-6 11 0 0z',
  eyes: oval(-11, 0, 5, 7.5) + oval(11, 0, 5, 7.5),
  happyEyes: 'M-17 1Q-11 -8 -5 1M5 1Q11 -8 17 1M-7 11Q0 19 7 11',
  foot: oval(0, 0, 11, 7),
};

export const FLAG = { pole: 'M-17 -31V31', cloth: 'M-17 -32Q-2 -30 8 -23T31 -14Q16 -9 6 -4T-17 3z' };

export const START = { ring: oval(0, 0, 25), dot: oval(0, 0, 11) };

export const HUNTER = {
  body: 'M-31 -38L-12 -25Q0 -29 12 -25L31 -38Q37 -16 35 2Q33 24 14 32L0 39L-14 32Q-33 24 -35 2Q-37 -16 -31 -38z',
  eyes: 'M-25 -11L-4 -1Q-7 10 -16 8T-25 -11zM25 -11L4 -1Q7 10 16 8T25 -11z',
  stripes: 'M0 -24V-13M-11 -21L-9 -14M11 -21L9 -14',
  shutEyes: 'M-23 1Q-15 9 -7 1M7 1Q15 9 23 1',
};

export const GEM = {
  body: 'M-13 -18H13L24 -5L0 23L-24 -5z',
  facets: 'M-24 -5H24M-5 -18L-10 -5L0 23L10 -5L5 -18',
};

export const LOCK = {
  body: 'M-22 -6H22V27H-22z',
  shackle: 'M-12 -6V-15a12 12 0 0 1 24 0V-6',
  hole: 'M0 6V15',
};
