import { signal } from '@preact/signals';
import type { Mode, Outcome } from '../../shared/core/mode.ts';
import { Session } from '../../shared/core/session.ts';
import { Stepper } from '../../shared/core/stepper.ts';
import type { Placing, Programme } from '../../shared/protocol.ts';
import { playSound } from '../kit/audio.ts';
import type { GameUi, View } from '../kit/game-ui.ts';
import { call } from '../kit/ipc.ts';
import type { Scene, Surface } from '../kit/scene.ts';
import { sounds } from '../kit/sounds.ts';
import { Ghost } from './ghost.ts';
import { HeldKeys } from './held-keys.ts';
import { Readouts } from './readouts.ts';

const KEEP_EVERY_MS = 1900;
const COUNT_FROM = 3;
const COUNT_MS = 400;

export type PlayProgramme = Extract<Programme, { kind: 'play' }>;

export interface Ending {
  outcome: Outcome;
  /** Forced by a cheat, and so not stored. */
  forced: boolean;
}

/** A run being played: its clock, its pauses, and keeping it safe. */
export class LiveRun {
  readonly phase = signal<'playing' | 'paused' | 'counting' | 'over'>('playing');
  readonly count = signal(0);
  readonly guidance = signal('');
  readonly ending = signal<Ending | undefined>(undefined);
  /** The game is over and its last animation has finished. */
  readonly atRest = signal(false);
  /** Arrives once main has replayed and stored the run. */
  readonly placing = signal<Placing | undefined>(undefined);
  readonly readouts = new Readouts();
  readonly session: Session;
  readonly keys = new HeldKeys({
    press: (press) => this.withView((view) => view.press(press)) ?? false,
    release: (press) => this.withView((view) => view.release?.(press)),
  });

  private readonly stepper: Stepper;
  private readonly ghost: Ghost | undefined;
  private view: View | undefined;
  private redraw = () => {};
  private countdown: number | undefined;
  private keptAtMs = 0;
  /** When a turn-based run's clock would have shown zero, had it never paused. */
  private epoch = performance.now();

  constructor(
    readonly mode: Mode,
    readonly programme: PlayProgramme,
    private readonly ui: GameUi,
  ) {
    const { run, ghost } = programme;
    this.session = new Session(mode, run);
    this.stepper = new Stepper(this.session);
    this.ghost = ghost && new Ghost(mode, ghost.run);
    if (run.inputs.length > 0) this.phase.value = 'paused';
    this.updateReadouts();
    this.endIfOver();
  }

  readonly scene = (surface: Surface): Scene => {
    const view = this.ui.createView(this.mode.id, {
      ...surface,
      state: this.session.state as never,
      role: 'play',
      firstGame: this.programme.firstGame,
      send: (input) => this.send(input),
      play: playSound,
      say: (text) => (this.guidance.value = text),
    });
    this.view = view;
    this.redraw = surface.redraw;
    return {
      draw: (now) => this.draw(view, now),
      pointer: (event) => this.phase.peek() === 'playing' && view.pointer?.(event),
      destroy: () => {
        this.view = undefined;
        view.destroy?.();
      },
    };
  };

  readonly pause = (): void => {
    clearTimeout(this.countdown);
    if (this.phase.peek() === 'over') return;
    if (this.phase.peek() !== 'paused') {
      this.keys.releaseAll();
      this.session.waitUntil(performance.now() - this.epoch);
      this.keep();
    }
    this.phase.value = 'paused';
  };

  /** A running clock restarts after a countdown, during which the board is shown. */
  readonly resume = (): void => this.countDown(this.session.ticking ? COUNT_FROM : 0);

  force(outcome: Outcome): void {
    void call('forfeit');
    this.end({ outcome, forced: true });
  }

  close(): void {
    clearTimeout(this.countdown);
    this.phase.value = 'over';
    this.keys.releaseAll();
  }

  private countDown(count: number): void {
    if (count > 0) this.countdown = setTimeout(() => this.countDown(count - 1), COUNT_MS);
    if (this.session.ticking) playSound(count > 0 ? sounds.count : sounds.go);
    this.count.value = count;
    this.phase.value = count > 0 ? 'counting' : 'playing';
    this.epoch = performance.now() - this.session.position.ms;
    this.stepper.rest();
    this.redraw();
  }

  private withView<Value>(use: (view: View) => Value): Value | undefined {
    this.redraw();
    return this.view && use(this.view);
  }

  private send(input: unknown): boolean {
    const phase = this.phase.peek();
    if (phase === 'paused' || phase === 'over') return false;
    this.session.waitUntil(performance.now() - this.epoch);
    const events = this.session.send(input);
    if (!events) return false;
    this.withView((view) => view.react(events));
    // The first move is kept at once, so that a daily counts as attempted whatever happens next.
    const due = !this.mode.clock || this.session.position.applied === 1;
    if (!this.endIfOver() && due) this.keep();
    return true;
  }

  private draw(view: View, now: number): boolean {
    const { session, stepper } = this;
    const moving = this.phase.peek() === 'playing' || (this.phase.peek() === 'over' && !session.ticking);
    if (moving && !stepper.frame(now, (events) => events.length > 0 && view.react(events))) this.pause();
    if (!this.endIfOver() && this.mode.clock && this.isDueForKeeping()) this.keep();
    const ghost = this.ghost?.keepUp(session.position, stepper.ms);
    const animating = view.draw({
      now,
      blend: stepper.blend,
      stopped: !moving && this.phase.peek() !== 'over',
      ghost,
    });
    if (!animating && this.phase.peek() === 'over') this.atRest.value = true;
    this.updateReadouts();
    if (this.phase.peek() === 'paused' && this.mode.clock) return false;
    return animating || (moving && (session.ticking || stepper.blend < 1));
  }

  private isDueForKeeping(): boolean {
    const unkeptMs = this.session.position.ms - this.keptAtMs;
    return unkeptMs >= KEEP_EVERY_MS || (unkeptMs > 0 && !this.session.ticking);
  }

  private updateReadouts(): void {
    const lead = this.ghost && { label: 'Ghost', value: this.ghost.describeLead(this.session.state) };
    this.readouts.update(this.mode, this.programme.run.options, this.session.position, lead);
  }

  private keep(): void {
    const { recording, position } = this.session;
    this.keptAtMs = position.ms;
    if (recording.inputs.length > 0) void call('keep', { id: this.programme.run.id, ...recording });
  }

  private endIfOver(): boolean {
    const { outcome, recording } = this.session;
    if (outcome && this.phase.peek() !== 'over') {
      void call('finish', { id: this.programme.run.id, ...recording }).then(
        (placing) => (this.placing.value = placing),
      );
      this.end({ outcome, forced: false });
    }
    return this.phase.peek() === 'over';
  }

  private end(ending: Ending): void {
    this.close();
    this.guidance.value = '';
    this.ending.value = ending;
  }
}
