import { Graphics } from 'pixi.js';
import { WARNING_SECONDS, type GauntletState } from '../../../../shared/maze/games/gauntlet.ts';
import { TICKS_A_SECOND } from '../../../../shared/maze/games/mover.ts';
import { sounds } from '../sounds.ts';
import type { Style } from './level.ts';
import { Trail } from './trail.ts';

const FOOTER = 16;
const BAR = 8;
const FULL_BAR_SECONDS = 60;

export const gauntletStyle: Style<GauntletState> = {
  footer: FOOTER,
  prompt: 'Every flag adds time. {move} shows the maze and starts the clock.',
  decorate({ context, layout, floor, air, effects }) {
    const { state, palette } = context;
    const trail = new Trail(layout, palette);
    floor.addChild(trail.layer);
    const bar = air.addChild(new Graphics({ x: layout.left, y: layout.bottom + layout.margin + BAR / 2 }));
    bar.visible = context.role !== 'demo';
    return {
      react(event, { x, y, size }) {
        if (event.type !== 'countdown') return;
        context.play(sounds.countdown, event.seconds === 1 ? 1.5 : 1);
        effects.float(x, y - size / 2, String(event.seconds), palette.danger, Math.max(24, size));
      },
      draw(_, runner) {
        trail.draw(state.runner, runner);
        const seconds = state.ticksLeft / TICKS_A_SECOND;
        const left = layout.width * Math.min(1, seconds / FULL_BAR_SECONDS);
        bar
          .clear()
          .roundRect(0, 0, layout.width, BAR, BAR / 2)
          .fill(palette.raised);
        if (left > 0) {
          bar.roundRect(0, 0, Math.max(BAR, left), BAR, BAR / 2);
          bar.fill(seconds <= 2 * WARNING_SECONDS ? palette.danger : palette.green);
        }
        return false;
      },
    };
  },
};
