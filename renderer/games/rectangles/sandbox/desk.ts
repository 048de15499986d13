import { signal } from '@preact/signals';
import { messageOf } from '../../../../shared/core/errors.ts';
import { plural } from '../../../../shared/core/format.ts';
import type { TextFile } from '../../../../shared/protocol.ts';
import type { Blocks } from '../../../../shared/rectangles/physics.ts';
import { DEMO } from '../../../../shared/rectangles/sandbox/demo.ts';
import {
  readScript,
  restoreWorld,
  runScript,
  snapshotOf,
  type ScriptLine,
} from '../../../../shared/rectangles/sandbox/script.ts';
import { execute, newWorld, type Answer, type World } from '../../../../shared/rectangles/sandbox/world.ts';
import type { Step } from '../../../../shared/rectangles/steps.ts';
import { playSound } from '../../../kit/audio.ts';
import type { ToolProps } from '../../../kit/game-ui.ts';
import { sounds } from '../sounds.ts';

export interface Entry {
  key: number;
  /** Absent when the sandbox speaks unasked. */
  command?: string;
  ok: boolean;
  message: string;
}

const LOG_LENGTH = 200;
const BEAT_MS = 2600;

const freshWorld = () => newWorld(crypto.randomUUID());

/** The sandbox's state in the app. Typed, dragged or scripted, every change is a command that goes through here. */
export class Desk {
  readonly world: World;
  /** What is on show: the player's world, or the demo's. */
  readonly blocks = signal<Blocks>([]);
  readonly log = signal<Entry[]>([]);
  /** Set while the demo runs. */
  readonly narration = signal<string | undefined>(undefined);
  /** The scene's ear for what to animate. */
  onSteps?: (steps: Step[]) => void;
  private demo?: Generator<string>;
  private beat?: number;
  private entries = 0;

  constructor(private readonly host: Pick<ToolProps, 'snapshot' | 'save' | 'leave'>) {
    const restored = host.snapshot ? restoreWorld(host.snapshot) : undefined;
    this.world = restored ?? freshWorld();
    this.blocks.value = this.world.blocks;
    if (host.snapshot && !restored)
      this.note({ ok: false, message: 'The kept world was damaged, so this one is new.' });
    this.note({
      ok: true,
      message: 'Try create 5,10+8,4 or help, or drag in the world to make a rectangle.',
    });
  }

  run(command: string): Answer {
    this.stopDemo();
    const answer = this.perform(this.world, command);
    if (answer.steps.length > 0) this.host.save(snapshotOf(this.world));
    if (answer.exit) this.host.leave();
    return answer;
  }

  /** An opened script starts from an empty world, and a pasted one from the present world. */
  runFile({ name, text }: TextFile, { clear }: { clear: boolean }): void {
    let lines: ScriptLine[];
    try {
      lines = readScript(text);
    } catch (error) {
      return this.note({ ok: false, message: `${name}: ${messageOf(error)}` });
    }
    this.stopDemo();
    if (clear && this.world.blocks.length > 0) this.run('clear');
    const results = [...runScript(this.world, lines)];
    for (const { text: command, ok, message } of results.slice(-LOG_LENGTH))
      this.note({ command, ok, message });
    const refused = results.filter(({ ok }) => !ok);
    const faults = refused[0] ? ` ${refused.length} refused, first on line ${refused[0].line}.` : '';
    this.note({ ok: !faults, message: `${name}: ran ${plural(results.length, 'command')}.${faults}` });
    this.show(this.world, [{ type: 'add', blocks: this.world.blocks }]);
    this.host.save(snapshotOf(this.world));
  }

  readonly startDemo = (): void => {
    this.demo = this.narrate();
    this.nextBeat();
  };

  readonly nextBeat = (): void => {
    clearTimeout(this.beat);
    const narration = this.demo?.next().value as string | undefined;
    if (narration === undefined) return this.stopDemo();
    this.narration.value = narration;
    this.beat = setTimeout(this.nextBeat, BEAT_MS);
  };

  readonly stopDemo = (): void => {
    clearTimeout(this.beat);
    if (!this.demo) return;
    this.demo = this.narration.value = undefined;
    this.note({ ok: true, message: 'The demo is over. This is your own world again.' });
    this.show(this.world, []);
  };

  note(entry: Omit<Entry, 'key'>): void {
    this.log.value = [...this.log.value.slice(1 - LOG_LENGTH), { ...entry, key: this.entries++ }];
  }

  /** Plays in worlds of its own, so that the player's is left as it was. */
  private *narrate(): Generator<string> {
    for (const { title, beats } of DEMO) {
      const world = freshWorld();
      this.show(world, []);
      for (const [narration, command] of beats) {
        this.perform(world, command);
        yield `${title}: ${narration}`;
      }
    }
  }

  private perform(world: World, command: string): Answer {
    const answer = execute(world, command);
    this.note({ command, ok: answer.ok, message: answer.message });
    if (!answer.ok) playSound(sounds.blocked);
    if (answer.steps.length > 0) this.show(world, answer.steps);
    return answer;
  }

  private show({ blocks }: World, steps: Step[]): void {
    this.blocks.value = blocks;
    this.onSteps?.(steps);
  }
}
