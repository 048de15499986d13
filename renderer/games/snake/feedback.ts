import { DX, DY } from '../../../shared/core/grid.ts';
import { cellsOf } from '../../../shared/snake/body.ts';
import { seatName } from '../../../shared/snake/duel.ts';
import type { Bite, Crash, SnakeEvent, SnakeState } from '../../../shared/snake/state.ts';
import { clamp } from '../../kit/easing.ts';
import type { Effects } from '../../kit/effects.ts';
import type { ViewContext } from '../../kit/game-ui.ts';
import type { Arena } from './arena.ts';
import type { Look } from './looks.ts';
import { sounds } from './sounds.ts';

/** Successive bites climb a pentatonic scale. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const SPARKLES_ALONG_BODY = 14;

/** Turns what happened into sparks, words and sounds. */
export class Feedback {
  /** The size of effects, which stay readable on a board of tiny cells. */
  private readonly size: number;

  constructor(
    private readonly context: ViewContext<SnakeState, unknown>,
    private readonly arena: Arena,
    private readonly effects: Effects,
    private readonly look: Look,
  ) {
    this.size = Math.max(arena.layout.cell, 16);
  }

  react(event: SnakeEvent): void {
    const { state, palette, play } = this.context;
    const { head } = state.snakes[0]!;
    switch (event.type) {
      case 'turned':
        if (event.seat === 0 || state.rival === 'human') play(sounds.turn, 1 + event.seat / 2);
        return;
      case 'bit':
        return this.bite(event);
      case 'crashed':
        return this.crash(event);
      case 'flipped':
        this.arena.serpents[0]!.forget();
        this.ring(head, palette.text, 2.4);
        return play(sounds.flip);
      case 'stopped':
        this.arena.serpents[0]!.bump();
        return play(sounds.rest);
      case 'streak-lost':
        this.words(head, '×1', palette.muted);
        return play(sounds.streakLost);
      case 'shed':
        return this.burst(event.cell, palette.violet, 1, 6);
      case 'wall-fell':
        this.ring(event.cell, palette.wall, 2);
        this.burst(event.cell, palette.muted, 1.4);
        this.effects.shake(this.size / 14);
        return play(sounds.rockfall);
      case 'exit-opened':
        this.ring(event.cell, palette.gold, 4);
        this.words(event.cell, 'Exit open', palette.gold, 1600);
        return play(sounds.unlock);
      case 'filled':
        return this.sparkle(0, palette.gold);
      case 'round-over':
        return this.announce(event.winner);
    }
  }

  private bite({ seat, item, points }: Bite): void {
    const { state, palette, play } = this.context;
    const { multiplier } = state.streak;
    const hues = {
      special: palette.gold,
      exit: palette.gold,
      poison: palette.violet,
      portal: palette.orange,
    };
    const colour = item.kind === 'plain' ? this.arena.fruit : hues[item.kind];
    for (const cell of new Set([item.cell, item.leadsTo])) {
      this.burst(cell, colour, item.kind === 'plain' ? 1.4 : 2.2);
      this.ring(cell, colour, 1.3);
    }
    if (points !== 0) {
      const text =
        points < 0 ? `−${-points}` : multiplier > 1 && item.growth > 0 ? `×${multiplier}` : `+${points}`;
      this.words(item.leadsTo, text, item.kind === 'plain' ? palette.text : colour);
    }
    if (item.growth > 0) this.arena.serpents[seat]!.swallow(state.steps);
    if (item.kind === 'poison') {
      this.effects.shake(this.size / 8);
      play(sounds.sick);
    } else if (item.kind === 'exit') play(sounds.cheer);
    else if (item.kind === 'special') play(sounds.coin);
    else {
      const note = state.rules.includes('rush') ? multiplier - 1 : (state.eaten - 1) % SCALE.length;
      play(sounds[this.look.bite], SCALE[note]);
    }
  }

  private crash({ seat, way }: Crash): void {
    const { state, palette, play } = this.context;
    const { x, y } = this.arena.locate(state.snakes[seat]!.head);
    const reach = this.arena.layout.cell / 2;
    const point = [x + DX[way] * reach, y + DY[way] * reach] as const;
    this.arena.serpents[seat]!.bump();
    this.sparkle(seat, this.arena.skins[seat]!.head);
    this.effects.burst(...point, palette.danger, this.size * 3, 22);
    this.effects.ring(...point, palette.danger, this.size * 2.5);
    this.effects.shake(this.size / 4);
    play(sounds.crash);
  }

  private announce(winner: number | undefined): void {
    const { state, palette, play, width, height } = this.context;
    if (state.ending) return;
    const text = winner === undefined ? 'Draw' : `Round to ${seatName(state, winner).replace('You', 'you')}`;
    const colour = winner === undefined ? palette.text : this.arena.inks[winner]!;
    this.effects.float(width / 2, height / 2, text, colour, height / 12, 1200);
    play(winner === undefined ? sounds.draw : sounds.cheer);
  }

  private sparkle(seat: number, colour: string): void {
    const cells = cellsOf(this.context.state.snakes[seat]!);
    const every = Math.ceil(cells.length / SPARKLES_ALONG_BODY);
    for (const cell of cells.filter((_, index) => index % every === 0)) this.burst(cell, colour, 1.3, 6);
  }

  private burst(cell: number, colour: string, reach: number, count?: number): void {
    const { x, y } = this.arena.locate(cell);
    this.effects.burst(x, y, colour, this.size * reach, count);
  }

  private ring(cell: number, colour: string, reach: number): void {
    const { x, y } = this.arena.locate(cell);
    this.effects.ring(x, y, colour, this.size * reach);
  }

  private words(cell: number, text: string, colour: string, ms?: number): void {
    if (this.context.role === 'demo') return;
    const { x, y } = this.arena.locate(cell);
    this.effects.float(x, y - this.size * 0.6, text, colour, clamp(this.size * 0.6, 16, 64), ms);
  }
}
