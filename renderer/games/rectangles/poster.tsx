import type { Palette } from '../../kit/theme.ts';

export const accent: keyof Palette = 'orange';

type Slab = [x: number, y: number, width: number, height: number, hue: keyof Palette];

const CELL = 22;
const LEFT = 92;
const FLOOR = 208;

const PILE: Slab[] = [
  [0, 0, 2, 2, 'blue'],
  [2, 0, 3, 1, 'violet'],
  [6, 0, 2, 1, 'orange'],
  [2, 1, 1, 2, 'coral'],
  [3, 1, 2, 1, 'orange'],
  [6, 1, 2, 2, 'blue'],
  [0, 2, 2, 1, 'orange'],
  [3, 2, 1, 1, 'teal'],
  [0, 3, 3, 1, 'violet'],
  [7, 3, 1, 1, 'teal'],
];
const HELD: Slab = [5, 2, 1, 2, 'coral'];
const WAVE: Slab[] = [
  [1, 7.35, 2, 1, 'orange'],
  [6, 7.35, 1, 1, 'teal'],
];

function box([x, y, width, height]: Slab, inset: number) {
  return {
    x: LEFT + x * CELL + inset,
    y: FLOOR - (y + height) * CELL + inset,
    width: width * CELL - 2 * inset,
    height: height * CELL - 2 * inset,
    rx: 5.4 - inset,
  };
}

function block(slab: Slab) {
  const face = box(slab, 1);
  return (
    <g fill={`var(--${slab[4]})`}>
      <rect {...face} />
      <rect {...face} fill="black" opacity="0.28" />
      <rect {...face} height={face.height - 2.2} />
      <rect {...face} height={face.height - 2.2} fill="url(#rectangles-sheen)" />
      <rect
        x={face.x + 3.7}
        y={face.y + 2.2}
        width={face.width - 7.4}
        height="1.2"
        rx="0.6"
        fill="white"
        opacity="0.4"
      />
    </g>
  );
}

export default function Poster() {
  return (
    <svg viewBox="0 0 360 216" aria-hidden="true">
      <linearGradient id="rectangles-sheen" x2="0" y2="1">
        <stop stop-color="white" stop-opacity="0.25" />
        <stop offset="1" stop-color="white" stop-opacity="0" />
      </linearGradient>
      <rect {...box([0, 0, 8, 7, 'board'], -3)} fill="var(--board)" stroke="var(--line)" stroke-width="1.5" />
      {[1, 3, 5, 7].map((x) => (
        <rect {...box([x, 0, 1, 7, 'chequer'], 0)} rx="0" fill="var(--chequer)" />
      ))}
      <g opacity="0.6">{WAVE.map(block)}</g>
      {[...PILE, HELD].map(block)}
      <rect {...box(HELD, 0)} fill="none" stroke="var(--text)" stroke-width="2.2" />
      <rect
        {...box([5, 0, 1, 2, 'coral'], 2)}
        fill="var(--coral)"
        fill-opacity="0.16"
        stroke="var(--coral)"
        stroke-width="1.3"
        stroke-dasharray="3.5 3"
      />
    </svg>
  );
}
