import { batch, signal } from '@preact/signals';
import type { Maze } from '../../../../shared/maze/maze.ts';
import type { Format } from '../../../../shared/maze/text/read.ts';
import type { TextFile } from '../../../../shared/protocol.ts';
import { call } from '../../../kit/ipc.ts';
import { notify } from '../../../kit/notices.tsx';
import { Camera } from './camera.ts';
import { Jobs } from './jobs.ts';
import { Show } from './show.ts';
import type { Source } from './source.ts';
import type { ExportKind, Fault, Study } from './worker.ts';

export interface Refused extends Fault {
  name: string;
  /** Kept so that it can be read again in another format. */
  source?: Source;
}

/** A longer text is not worth copying into the data folder. */
const MAX_KEPT_CHARACTERS = 8 * 2 ** 20;

/** The maze on the bench, and how it got there. A maze stays until another has been read whole. */
export class Bench {
  readonly jobs = new Jobs();
  readonly camera = new Camera();
  readonly speed = signal(1);
  readonly open = signal<{ source: Source; study: Study; show: Show } | undefined>(undefined);
  readonly fault = signal<Refused | undefined>(undefined);

  constructor(private readonly save: (snapshot: string) => void) {}

  /** The text that was last given, whether or not it could be read. */
  get lastText(): Source | undefined {
    const source = this.fault.value ? this.fault.value.source : this.open.value?.source;
    return source && !('recipe' in source.origin) ? source : undefined;
  }

  async load(source: Source): Promise<void> {
    const ending = await this.jobs.run('study', source);
    if (!ending) return;
    if ('fault' in ending) this.refuse({ ...ending.fault, name: source.name, source });
    else {
      this.camera.frame(ending.result.maze);
      this.present(source, ending.result);
    }
  }

  readonly loadFile = ({ name, text }: TextFile): void => void this.load({ name, origin: { text } });

  async pickFile(): Promise<void> {
    const file = await call('pickText', { title: 'Open a maze' });
    if (file) this.loadFile(file);
  }

  async download(url: string): Promise<void> {
    const ending = await this.jobs.fetch(url);
    if (ending && 'fault' in ending) this.refuse({ ...ending.fault, name: url });
    else if (ending) this.loadFile(ending.result);
  }

  readAs(format: Format | undefined): void {
    if (this.lastText) void this.load({ ...this.lastText, format, ends: undefined });
  }

  async moveEnds(moved: Partial<Pick<Maze, 'start' | 'goals'>>): Promise<void> {
    const { source, study } = this.open.value!;
    const maze = { ...study.maze, ...moved };
    const ending = await this.jobs.run('solve', maze);
    if (!ending || 'fault' in ending) return this.open.value?.show.reset();
    const ends = { start: maze.start, goals: maze.goals };
    this.present({ ...source, ends }, { ...study, maze, solution: ending.result });
  }

  /** A picture has the solution on it if the board has. */
  async export(kind: ExportKind): Promise<void> {
    const { study, show } = this.open.value!;
    const { maze } = study;
    const ending = await this.jobs.run('write', { maze, kind, path: show.revealed });
    if (!ending) return;
    if ('fault' in ending) return notify(ending.fault.message);
    const extension = kind === 'svg' || kind === 'png' ? kind : kind === 'movingai' ? 'map' : 'txt';
    const name = `maze-${maze.width}x${maze.height}`;
    const saved = await call('saveFile', { name, extension, content: ending.result });
    if (saved) notify(`Saved ${saved}.`);
  }

  private refuse(refused: Refused): void {
    this.fault.value = refused;
    if (this.open.value) this.open.value.show.paused.value = true;
  }

  private present(source: Source, study: Study): void {
    batch(() => {
      this.fault.value = undefined;
      this.open.value = { source, study, show: new Show(study, this.speed) };
    });
    if ('text' in source.origin && source.origin.text.length > MAX_KEPT_CHARACTERS) return;
    this.save(JSON.stringify(source));
  }
}
