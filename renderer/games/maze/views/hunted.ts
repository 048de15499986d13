import { Sprite } from 'pixi.js';
import { GEMS, STUN_TICKS, type HuntedState } from '../../../../shared/maze/games/hunted.ts';
import { hunterSpeed } from '../../../../shared/maze/games/hunters.ts';
import type { MazeEvent } from '../../../../shared/maze/games/rules.ts';
import { easeIn } from '../../../kit/easing.ts';
import { fillPath, strokePath } from '../../../kit/paint.ts';
import { bakeFigure, figure, paintGlow, withAlpha } from '../art.ts';
import { GEM, LOCK } from '../outlines.ts';
import { sounds } from '../sounds.ts';
import type { Pose } from '../walker.ts';
import { HunterFigure } from './hunter.ts';
import type { Level, Style } from './level.ts';

function layGems({ context, layout, floor }: Level<HuntedState>): Map<number, Sprite> {
  const { green, board } = context.palette;
  const texture = bakeFigure(context, layout.size, (paint) => {
    paintGlow(paint, green, 0.35);
    fillPath(paint, green, GEM.body);
    strokePath(paint, withAlpha(board, 0.5), 2.5, GEM.facets);
  });
  const lay = (room: number) =>
    floor.addChild(new Sprite({ texture, anchor: 0.5, position: layout.middle(room) }));
  return new Map(context.state.gems.map((room) => [room, lay(room)]));
}

function layLock({ context, layout, floor, flag }: Level<HuntedState>): Sprite {
  const { muted, board } = context.palette;
  const lock = figure(context, layout.size, (paint) => {
    strokePath(paint, muted, 7, LOCK.shackle + LOCK.body);
    fillPath(paint, muted, LOCK.body);
    strokePath(paint, board, 7, LOCK.hole);
  });
  lock.position.copyFrom(flag.position);
  return floor.addChild(lock);
}

function react({ context, layout, effects, flag }: Level<HuntedState>, event: MazeEvent, runner: Pose): void {
  const { state, palette, play } = context;
  const { size } = layout;
  const textSize = Math.max(14, 0.42 * size);
  if (event.type === 'gem') {
    const { x, y } = layout.middle(event.room);
    play(sounds.gem, 2 ** ((GEMS - 1 - state.gems.length) / 12));
    effects.burst(x, y, palette.green, size);
    effects.float(x, y - size / 2, `+${event.points}`, palette.green, textSize);
  } else if (event.type === 'unlocked') {
    play(sounds.unlock);
    effects.ring(flag.x, flag.y, palette.gold, 4 * size);
    effects.float(flag.x, flag.y - size / 2, 'The exit is open', palette.gold, textSize, 1600);
  } else if (event.type === 'woke') {
    const { x, y } = layout.middle(event.room);
    play(sounds.wake);
    effects.ring(x, y, palette.danger, 1.5 * size);
  } else if (event.type === 'caught') {
    // The last life ends the game, which has a sound of its own.
    if (state.lives > 0) play(sounds.caught);
    effects.shake(size / 6);
    effects.burst(runner.x, runner.y, palette.danger, 1.8 * size, 20);
  } else if (event.type === 'revived') {
    play(sounds.reveal);
    effects.ring(runner.x, runner.y, palette.blue, 2 * size);
  }
}

export const huntedStyle: Style<HuntedState> = {
  footer: 0,
  prompt: 'Collect every gem to open the exit. {move} shows the maze and starts the chase.',
  decorate(level) {
    const { context, layout, walker } = level;
    const { state, reducedMotion } = context;
    // Among the gems it would look like something to collect.
    level.start.visible = false;
    const gems = layGems(level);
    const lock = layLock(level);
    const hunters = state.hunters.map((hunter) => new HunterFigure(context, layout, hunter));
    level.air.addChild(...hunters.map(({ shape }) => shape));
    return {
      react: (event, runner) => react(level, event, runner),
      draw({ now, blend }) {
        const bobbing = state.started && state.lives > 0 && !reducedMotion;
        for (const [room, gem] of gems) {
          gem.visible = state.gems.includes(room);
          gem.y = layout.middle(room).y + (bobbing ? 0.05 * layout.size * Math.sin(now / 260 + room) : 0);
        }
        lock.visible = state.gems.length > 0;
        level.flag.visible = !lock.visible;
        const further = state.stunned > 0 ? 0 : blend * hunterSpeed(state.level);
        for (const [index, hunter] of hunters.entries()) hunter.draw(state.hunters[index]!, further);
        // Once caught, the runner spins and fades away.
        const fading =
          state.stunned > 0 && state.lives > 0 ? (STUN_TICKS - state.stunned + blend) / STUN_TICKS : 0;
        walker.shape.alpha = 1 - easeIn(fading);
        walker.shape.rotation = reducedMotion ? 0 : 6 * Math.PI * easeIn(fading);
        return false;
      },
    };
  },
};
