import { Container, Graphics, Text } from 'pixi.js';
import { shortestMoves } from '../../../../shared/maze/games/course.ts';
import { hasFinished, type SprintState } from '../../../../shared/maze/games/sprint.ts';
import { solve } from '../../../../shared/maze/search.ts';
import { mix } from '../../../kit/colour.ts';
import { easeOut, phase } from '../../../kit/easing.ts';
import { FONTS, type Palette } from '../../../kit/theme.ts';
import { Fog } from './fog.ts';
import type { Point } from './layout.ts';
import type { Level, Style } from './level.ts';
import { strokeLine, Trail } from './trail.ts';

const FOOTER = 26;
const UNROLL_MS = 450;

/** A*'s route: a golden channel, wide enough for the player's thread to lie in. */
function strokeChannel(shape: Graphics, points: Point[], { board, gold }: Palette, width: number): void {
  strokeLine(shape, points, gold, width);
  strokeLine(shape, points, mix(board, gold, 0.16), Math.min(0.82 * width, width - 2));
}

/** Says which line is whose, with a sample of each. */
function legend({ context, layout }: Level<SprintState>): Container {
  const { palette, state, role } = context;
  const row = new Container();
  const style = { fontFamily: FONTS.text, fontSize: 15, fill: palette.text };
  const samples = row.addChild(new Graphics());
  const sampleAt = (x: number) => [x, x + 22].map((end) => ({ x: end, y: 0 }));
  const label = (x: number, text: string) =>
    row.addChild(new Text({ text, style, x: x + 36, anchor: { x: 0, y: 0.5 }, roundPixels: true }));
  strokeLine(samples, sampleAt(0), palette.blue, 4);
  const first = label(0, `${role === 'play' ? 'Your' : 'This'} route: ${state.runner.route.length} moves`);
  const second = first.x + first.width + 36;
  strokeChannel(samples, sampleAt(second), palette, 13);
  label(second, `A*: ${shortestMoves(state.maze)} moves`);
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
    const channel = floor.addChild(new Graphics());
    const trail = new Trail(layout, palette);
    floor.addChild(trail.layer);
    const shortest = Array.from(solve(state.maze).path!, (room) => layout.middle(room));
    let finishedAt = -Infinity;
    let caption: Container | undefined;

    function drawFinish(now: number): boolean {
      const unrolled = context.reducedMotion ? 1 : easeOut(phase(now, finishedAt, UNROLL_MS));
      const shown = shortest.slice(0, Math.ceil(unrolled * shortest.length));
      strokeChannel(channel.clear(), shown, palette, 0.56 * layout.size);
      if (context.role !== 'demo') caption ??= level.air.addChild(legend(level));
      return unrolled < 1;
    }

    return {
      react(event) {
        if (event.type !== 'finished') return;
        finishedAt = performance.now();
        if (fog) level.reveal();
      },
      draw({ now, stopped }, runner) {
        if (fog) fog.layer.visible = state.started && !stopped && !hasFinished(state);
        if (fog?.layer.visible) fog.draw(state.runner.route, state.runner.from, runner);
        trail.draw(state.runner, runner);
        return hasFinished(state) && drawFinish(now);
      },
    };
  },
};
