import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { generateMaze } from '../../shared/maze/generate.ts';
import { writeMaze } from '../../shared/maze/text/write.ts';
import { Arcade, press } from '../e2e/arcade.ts';
import { median, type Figure } from './measure.ts';

const FRAMES = 90;

/** The frame rate while a drag goes round in circles, or the wheel back and forth. */
function frameRate(page: Page, gesture: 'drag' | 'wheel') {
  return page.locator('canvas').evaluate(
    async (canvas, [kind, frames]) => {
      const start = await new Promise<number>(requestAnimationFrame);
      let now = start;
      for (let frame = 0; frame < frames; frame++) {
        const at = { clientX: 400 + 150 * Math.cos(frame / 9), clientY: 300 + 150 * Math.sin(frame / 9) };
        canvas.dispatchEvent(
          kind === 'drag'
            ? new PointerEvent('pointermove', { ...at, buttons: 1 })
            : new WheelEvent('wheel', { ...at, deltaY: frame < frames / 2 ? -50 : 50 }),
        );
        now = await new Promise<number>(requestAnimationFrame);
      }
      return (1000 * frames) / (now - start);
    },
    [gesture, FRAMES] as const,
  );
}

export default async function (): Promise<Figure[]> {
  const arcade = new Arcade();
  const file = join(arcade.folder, 'million.txt');
  const recipe = { width: 1000, height: 1000, algorithm: 'backtracker', braid: 0, seed: 'bench' } as const;
  writeFileSync(file, writeMaze(generateMaze(recipe), 'posts'));
  try {
    const page = await arcade.play('maze', 'workbench');
    await arcade.resize(1280, 720);
    await arcade.answerDialogs(file);
    const shown = (size: string) =>
      page.waitForFunction((text) => document.querySelector('dl')?.textContent.includes(text), size);
    const times: number[] = [];
    for (let round = 0; round < 3; round++) {
      await press(page, 'e', '1');
      await shown('10 × 10');
      const start = performance.now();
      await press(page, 'o');
      await shown('1,000 × 1,000');
      times.push(performance.now() - start);
    }
    const ours = median(times);
    const figures = [
      {
        what: 'Workbench opens a 1000x1000 file',
        unit: 'ms',
        ours,
        target: 'under 1000 ms',
        met: ours < 1000,
      },
    ];
    const measure = async (what: string, gesture: 'drag' | 'wheel') => {
      const rate = await frameRate(page, gesture);
      figures.push({ what: `Workbench ${what}`, unit: 'Hz', ours: rate, target: '60 Hz', met: rate > 57 });
    };

    await measure('zooms 1000x1000', 'wheel');
    await press(page, '0');
    await page.mouse.move(400, 300);
    await page.mouse.down();
    for (const zoom of ['fitted', 'at 5x', 'at 30x', 'at 150x']) {
      await measure(`pans 1000x1000, ${zoom}`, 'drag');
      await press(page, '+', '+', '+', '+', '+');
    }
    return figures;
  } finally {
    await arcade.dispose();
  }
}
