import { Container, Graphics, Text } from 'pixi.js';
import { hasFinished, type SprintState } from '../../../../shared/maze/games/sprint.ts';
import { solve } from '../../../../shared/maze/search.ts';
import { easeOut, phase } from '../../../kit/easing.ts';
import { FONTS } from '../../../kit/theme.ts';
import { mix } from '../art.ts';
import { Fog } from './fog.ts';
import type { Level, Style } from './level.ts';
import { strokeLine, Trail } from './trail.ts';

const FOOTER = 26;
const UNROLL_MS = 450;

/** Says which line is whose, with a sample of each. */
function legend(
  { context, layout }: Level<SprintState>,
  entries: [label: string, colour: string, width: number][],
) {
  const row = new Container();
  const style = { fontFamily: FONTS.text, fontSize: 15, fill: context.palette.text };
  let x = 0;
  for (const [text, colour, width] of entries) {
    const ends = [x, x + 22].map((end) => ({ x: end, y: 0 }));
    strokeLine(row.addChild(new Graphics()), ends, colour, width);
    const label = row.addChild(
      new Text({ text, style, x: x + 36, anchor: { x: 0, y: 0.5 }, roundPixels: true }),
    );
    x = label.x + label.width + 32;
  }
  row.position.set((context.width - row.width) / 2, layout.bottom + layout.margin + FOOTER / 2);
  return row;
}

export const sprintStyle: Style<SprintState> = {
  footer: FOOTER,
  prompt: 'Run to the flag. {move} shows the maze and starts the clock.',
  isFoggy: (state) => state.fog && !hasFinished(state),
  decorate(level) {
    const { context, layout, floor } = level;
    const { state, palette } = context;
    const fog = state.fog ? new Fog(context, layout) : undefined;
    if (fog) floor.addChild(fog.layer);
    const band = floor.addChild(new Graphics());
    const bandColour = mix(palette.board, palette.gold, 0.36);
    const trail = new Trail(layout, { thread: palette.blue, detour: palette.coral });
    floor.addChild(trail.layer);
    const shortest = Array.from(solve(state.maze).path!, (room) => layout.middle(room));
    let finishedAt = -Infinity;
    let caption: Container | undefined;

    function drawFinish(now: number): boolean {
      const unrolled = context.reducedMotion ? 1 : easeOut(phase(now, finishedAt, UNROLL_MS));
      strokeLine(
        band.clear(),
        shortest.slice(0, Math.ceil(unrolled * shortest.length)),
        bandColour,
        layout.size * 0.56,
      );
      if (context.role === 'demo') return unrolled < 1;
      caption ??= level.air.addChild(
        legend(level, [
          [`Route run: ${state.runner.route.length} moves`, palette.blue, 4],
          [`A*: ${shortest.length - 1} moves`, bandColour, 13],
        ]),
      );
      return unrolled < 1;
    }

    return {
      react(event) {
        if (event.type !== 'finished') return;
        finishedAt = performance.now();
        if (fog) level.reveal();
      },
      draw({ now }, runner) {
        if (fog) fog.layer.visible = state.started && !hasFinished(state);
        if (fog?.layer.visible) fog.draw(state.runner.route, state.runner.from, runner);
        trail.draw(state.runner, runner);
        return hasFinished(state) && drawFinish(now);
      },
    };
  },
};
