import { DIRECTION_OF } from '../../../shared/core/actions.ts';
import { snake } from '../../../shared/snake/game.ts';
import { isTwoPlayer } from '../../../shared/snake/rules/duel.ts';
import type { SnakeEvent, SnakeState } from '../../../shared/snake/state.ts';
import { Effects } from '../../kit/effects.ts';
import type { GameUi, View, ViewContext } from '../../kit/game-ui.ts';
import { Arena } from './arena.ts';
import { Feedback } from './feedback.ts';
import { LOOKS } from './looks.ts';

function guidance({ phase, items }: SnakeState): string {
  if (phase === 'ready') return 'Press {move} to start';
  if (phase === 'blocked') return 'No hurry. Press {move} to go on';
  return items[0]?.kind === 'exit' ? 'The exit is open, at the bottom right' : '';
}

function createView(id: string, context: ViewContext<SnakeState, unknown>): View<SnakeState, SnakeEvent> {
  const { state, root } = context;
  const mode = snake.modes.find((each) => each.id === id)!;
  const effects = new Effects(context);
  const build = () => {
    const arena = new Arena(context, mode);
    root.addChild(arena.shape, effects.layer);
    return { arena, feedback: new Feedback(context, arena, effects, LOOKS[id]!) };
  };
  let scene = build();

  /** Each arena of the Labyrinth has a size of its own. */
  const current = () => {
    const { layout } = scene.arena;
    if (layout.width === state.board.width && layout.height === state.board.height) return scene;
    scene.arena.destroy();
    return (scene = build());
  };

  return {
    react(events) {
      for (const event of events) current().feedback.react(event);
    },
    draw(frame) {
      context.say(state.ending ? '' : guidance(state));
      const moving = current().arena.draw(frame);
      return effects.draw(frame.now) || moving;
    },
    press({ action, hand, repeat }) {
      const way = DIRECTION_OF[action];
      if (!way) return false;
      if (!repeat) context.send(state.rival ? [isTwoPlayer(state) ? hand : 0, way] : way);
      return true;
    },
  };
}

export default { createView } satisfies GameUi;
