import { summit, topOf, type Block, type Blocks } from '../physics.ts';
import { WORLD } from './world.ts';

function characterAt({ id, width, height }: Block, column: number, rowFromTop: number): string {
  if (rowFromTop === Math.min(1, height - 1) && column === Math.floor((width - 1) / 2)) return String(id);
  const onBorder = column === 0 || column === width - 1 || rowFromTop === 0 || rowFromTop === height - 1;
  return onBorder ? 'x' : '+';
}

/** The world in ASCII, with rulers. The empty sky is left out unless `rows` asks for it. */
export function drawPicture(blocks: Blocks, rows = Math.max(1, summit(blocks))): string {
  const cells = Array.from({ length: rows }, () => Array.from({ length: WORLD.width }, () => ' '));
  for (const block of blocks) {
    for (let row = 0; row < block.height; row++) {
      for (let column = 0; column < block.width; column++) {
        cells[topOf(block) - 1 - row]![block.x + column] = characterAt(block, column, row);
      }
    }
  }
  const lines = cells.map((row, y) => `${String(y + 1).padStart(2)}|${row.join('').trimEnd()}`).reverse();
  const tens = Array.from({ length: WORLD.width / 10 }, (_, index) => String(10 * (index + 1)).padStart(10));
  return [...lines, `  '${"---------'".repeat(tens.length)}`, `   1${tens.join('').slice(1)}`].join('\n');
}
