import { signal } from '@preact/signals';
import type { Mode } from '../../shared/core/mode.ts';
import { Playback } from '../../shared/core/playback.ts';
import type { Run } from '../../shared/core/run.ts';
import { playSound } from './audio.ts';
import { BotFeed } from './bot-feed.ts';
import { clamp } from './easing.ts';
import type { GameUi, View } from './game-ui.ts';
import type { Scene, Surface } from './scene.ts';

/** Above this speed effects and sounds would only be noise. */
const MAX_SPEED_WITH_EFFECTS = 4;
/** A replay skips the rest of a longer think. */
const MAX_THINK_MS = 1500;
const MAX_FRAME_MS = 100;
const BOT_LEAD_MS = 2000;

/** Shows a run that nobody is playing: a replay, or a bot's game as it is made. */
export class Reel {
  readonly playing = signal(true);
  readonly speed = signal(1);
  readonly ms = signal(0);
  /** A new function after each seek, which makes the board build a new view. */
  readonly scene = signal((surface: Surface) => this.build(surface));
  readonly playback: Playback;
  private readonly feed: BotFeed | undefined;
  private view: View | undefined;
  private redraw = () => {};
  private lastFrame: number | undefined;

  /** With no `lengthMs`, the mode's bot makes the run. */
  constructor(
    private readonly mode: Mode,
    run: Run,
    private readonly ui: GameUi,
    private readonly role: 'replay' | 'demo',
    private readonly knownLengthMs?: number,
  ) {
    this.playback = new Playback(mode, run);
    this.feed = knownLengthMs === undefined ? new BotFeed(run) : undefined;
  }

  get lengthMs(): number {
    return this.knownLengthMs ?? this.feed!.ms;
  }

  get finished(): boolean {
    return this.playback.ended && (this.feed?.over ?? true);
  }

  setPlaying(playing: boolean): void {
    if (playing && this.finished) this.seek(0);
    this.playing.value = playing;
    this.lastFrame = undefined;
    this.redraw();
  }

  seek(ms: number): void {
    const target = clamp(ms, 0, this.lengthMs);
    this.playback.seek(target);
    this.ms.value = target;
    this.scene.value = (surface) => this.build(surface);
  }

  /** Seeks in a bot's game, once the bot has got that far. */
  async windTo(ms: number): Promise<void> {
    while (this.feed && !this.feed.over && this.feed.ms < ms) {
      this.feed.stayAhead(ms, BOT_LEAD_MS);
      await this.feed.answered();
    }
    this.seek(ms);
  }

  /** Pauses, one tick or turn later (1) or earlier (-1). */
  step(direction: 1 | -1): void {
    this.setPlaying(false);
    if (direction < 0) {
      this.seek(this.playback.position.ms - 1);
      this.ms.value = this.playback.position.ms;
      return;
    }
    this.feed?.stayAhead(this.ms.value, BOT_LEAD_MS);
    this.ms.value = this.playback.step((events) => this.view?.react(events));
  }

  close(): void {
    this.feed?.close();
  }

  private advance(now: number): void {
    const speed = this.speed.peek();
    const elapsed = clamp(now - (this.lastFrame ?? now), 0, MAX_FRAME_MS);
    this.lastFrame = now;
    let ms = this.ms.peek() + elapsed * speed;
    if (!this.mode.clock && !this.playback.ended) ms = Math.max(ms, this.playback.nextMs - MAX_THINK_MS);
    this.feed?.stayAhead(ms, BOT_LEAD_MS * speed);
    this.playback.advanceTo(
      ms,
      speed > MAX_SPEED_WITH_EFFECTS ? undefined : (events) => this.view?.react(events),
    );
    this.ms.value = this.playback.ended ? this.playback.position.ms : ms;
    if (this.finished) this.playing.value = false;
  }

  private build(surface: Surface): Scene {
    const view = this.ui.createView(this.mode.id, {
      ...surface,
      state: this.playback.position.state as never,
      role: this.role,
      firstGame: false,
      send: () => false,
      play: this.role === 'demo' ? () => {} : playSound,
      say: () => {},
    });
    this.view = view;
    this.redraw = surface.redraw;
    return {
      draw: (now) => {
        if (this.playing.peek()) this.advance(now);
        const blend = this.playing.peek() ? this.playback.blendAt(this.ms.peek()) : 1;
        return view.draw({ now, blend }) || this.playing.peek();
      },
      destroy: () => view.destroy?.(),
    };
  }
}
