import { layCourse } from '../../../shared/maze/games/course.ts';
import { isOpen } from '../../../shared/maze/moves.ts';
import { solve } from '../../../shared/maze/search.ts';
import type { Palette } from '../../kit/theme.ts';
import { FLAG, START, WALKER } from './outlines.ts';

export const accent: keyof Palette = 'blue';

/** In the units of the outlines. */
const ROOM = 100;
const maze = layCourse({ width: 14, height: 8 }, 'poster');
const rooms = [...maze.cells.keys()];
const path = [...solve(maze).path!];
const run = path.slice(0, Math.round(0.72 * path.length));

const column = (room: number) => room % maze.width;
const row = (room: number) => Math.floor(room / maze.width);
const middle = (room: number) => `${(column(room) + 0.5) * ROOM} ${(row(room) + 0.5) * ROOM}`;
const fromFarCorner = (room: number, line: string) =>
  `M${(column(room) + 1) * ROOM} ${(row(room) + 1) * ROOM}${line}`;

const outline = `M0 0H${maze.width * ROOM}V${maze.height * ROOM}H0z`;
const chequer = rooms
  .filter((room) => (column(room) + row(room)) % 2)
  .map((room) => fromFarCorner(room, `h-${ROOM}v-${ROOM}h${ROOM}z`));
const walls = rooms.flatMap((room) => [
  isOpen(maze, room, 'E') ? '' : fromFarCorner(room, `v-${ROOM}`),
  isOpen(maze, room, 'S') ? '' : fromFarCorner(room, `h-${ROOM}`),
]);

export default function Poster() {
  return (
    <svg viewBox="0 0 360 216" aria-hidden="true">
      <g transform="translate(12 12) scale(0.24)" fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d={outline} fill="var(--board)" />
        <path d={chequer.join('')} fill="var(--chequer)" />
        <path d={outline + walls.join('')} stroke="var(--wall)" stroke-width="12.5" />
        <path d={`M${run.map(middle).join('L')}`} stroke="var(--blue)" stroke-width="17" />
        <g transform={`translate(${middle(maze.start)})`}>
          <path d={START.ring} stroke="var(--green)" stroke-width="7" />
          <path d={START.dot} fill="var(--green)" />
        </g>
        <g transform={`translate(${middle(maze.goals[0]!)})`}>
          <path d={FLAG.cloth} fill="var(--gold)" />
          <path d={FLAG.pole} stroke="var(--text)" stroke-width="6" />
        </g>
        <g transform={`translate(${middle(run.at(-1)!)}) scale(1.15)`}>
          <path d={WALKER.foot} fill="var(--blue)" transform="translate(-14 31)" />
          <path d={WALKER.foot} fill="var(--blue)" transform="translate(14 28)" />
          <path d={WALKER.tails} fill="var(--blue)" transform="translate(-27 -17)" />
          <path d={WALKER.body} fill="var(--text)" />
          <path d={WALKER.band} fill="var(--blue)" />
          <path d={WALKER.eyes} fill="var(--ink)" transform="translate(8 4)" />
        </g>
      </g>
    </svg>
  );
}
