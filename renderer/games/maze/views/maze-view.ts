import type { MazeEvent, MazeState } from '../../../../shared/maze/games/rules.ts';
import type { KeyInput } from '../../../../shared/maze/games/runner.ts';
import { Effects } from '../../../kit/effects.ts';
import type { View, ViewContext } from '../../../kit/game-ui.ts';
import { sounds } from '../sounds.ts';
import { Keys } from './keys.ts';
import { Level, type Style } from './level.ts';

/** The view of any maze game: it shows the current maze, and answers what all three have in common. */
export function createMazeView<State extends MazeState>(
  context: ViewContext<State, KeyInput>,
  style: Style<State>,
): View<State, MazeEvent> {
  const { state, palette, play } = context;
  const keys = new Keys(context);
  const effects = new Effects(context);
  let level = new Level(context, effects, style);
  context.root.addChild(level.root, effects.layer);
  if (context.role === 'play' && !state.started) context.say(style.prompt);

  function celebrate(): void {
    const { flag, layout } = level;
    play(sounds.finish);
    effects.ring(flag.x, flag.y, palette.gold, 2.5 * layout.size);
    for (const colour of [palette.gold, palette.blue, palette.green]) {
      effects.burst(flag.x, flag.y, colour, 2.5 * layout.size, 10);
    }
  }

  function react(event: MazeEvent): void {
    if (event.type === 'started' && context.role === 'play') {
      context.say('');
      play(sounds.reveal);
      level.reveal();
    } else if (event.type === 'stepped') {
      play(sounds.step, state.runner.route.length % 2 ? 1 : 1.15);
    } else if (event.type === 'bumped') {
      play(sounds.bump);
      level.walker.bump(event.direction);
    } else if (event.type === 'finished') {
      celebrate();
      level.walker.cheer();
    } else if (event.type === 'exited') {
      celebrate();
      const { flag, layout } = level;
      const prize = `+${event.points}${event.seconds ? `  +${event.seconds} s` : ''}`;
      effects.float(flag.x, flag.y, prize, palette.gold, Math.max(18, 0.6 * layout.size), 1200);
    }
    level.react(event);
  }

  function showNextMaze(): void {
    const formerSize = level.layout.size;
    level.destroy();
    level = new Level(context, effects, style);
    level.reveal(formerSize);
    context.root.addChildAt(level.root, 0);
    const { x, y } = level.layout.middle(state.maze.start);
    effects.ring(x, y, palette.blue, 2 * level.layout.size);
  }

  return {
    react: (events) => events.forEach(react),
    draw(frame) {
      // A run that is resumed after a crash remembers its keys. The countdown is the time to let them go.
      if (frame.stopped) keys.letGoOfTheRest();
      if (level.layout.maze !== state.maze) showNextMaze();
      return [level.draw(frame), effects.draw(frame.now)].includes(true);
    },
    press: (press) => keys.press(press),
    release: (press) => keys.release(press),
  };
}
