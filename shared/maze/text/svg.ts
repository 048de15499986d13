import { SOLID, type Maze } from '../maze.ts';
import { pointOf } from './ends.ts';
import { eachRun, wallEast, wallSouth } from './walls.ts';

const CELL_PIXELS = 20;

/** Path data for each unbroken run along `lines` lines of `length` steps. */
function runs(
  lines: number,
  length: number,
  filled: (step: number, line: number) => boolean,
  draw: (step: number, line: number, steps: number) => string,
): string {
  return Array.from({ length: lines }, (_, line) => {
    const parts: string[] = [];
    eachRun(
      0,
      length,
      (step) => filled(step, line),
      (first, end) => parts.push(draw(first, line, end - first)),
    );
    return parts.join('');
  }).join('');
}

function walls(maze: Maze): string {
  const { width, height, cells } = maze;
  if (maze.kind === 'tiles') {
    const solid = (x: number, y: number) => Boolean(cells[y * width + x]! & SOLID);
    const blocks = runs(height, width, solid, (x, y, steps) => `M${x} ${y}h${steps}v1h-${steps}z`);
    return `<path fill="#141927" d="${blocks}"/>`;
  }
  const level = runs(
    height + 1,
    width,
    (x, y) => wallEast(maze, x, y),
    (x, y, steps) => `M${x} ${y}h${steps}`,
  );
  const upright = runs(
    width + 1,
    height,
    (y, x) => wallSouth(maze, x, y),
    (y, x, steps) => `M${x} ${y}v${steps}`,
  );
  return `<path stroke="#141927" stroke-width=".14" stroke-linecap="square" d="${level}${upright}"/>`;
}

/** Dark on white, for printing: a ring at the start, a flag at each goal, and the path if one is given. */
export function writeSvg(maze: Maze, path?: Int32Array): string {
  const [width, height] = [maze.width + 1, maze.height + 1];
  const centre = (cell: number) => pointOf(maze, cell).map((value) => value + 0.5);
  const [startX, startY] = centre(maze.start);
  const flags = maze.goals.map((goal) => {
    const [x, y] = pointOf(maze, goal);
    return `M${x}.3 ${y}.8v-0.6l0.5 0.2l-0.42 0.17v0.23z`;
  });
  const points = path && Array.from(path, (cell) => centre(cell).join(',')).join(' ');
  const size = `width="${width * CELL_PIXELS}" height="${height * CELL_PIXELS}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" fill="none" stroke="none" stroke-width="0">`,
    `<title>A maze of ${maze.width} by ${maze.height} ${maze.kind}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    '<g transform="translate(0.5 0.5)">',
    walls(maze),
    ...(points
      ? [`<polyline stroke="#6cb8ff" stroke-width=".2" stroke-linejoin="round" points="${points}"/>`]
      : []),
    `<circle cx="${startX}" cy="${startY}" r=".22" fill="#fff" stroke="#08713f" stroke-width=".12"/>`,
    `<path fill="#bd1f3c" d="${flags.join('')}"/>`,
    '</g></svg>\n',
  ].join('\n');
}
