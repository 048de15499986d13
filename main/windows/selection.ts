import { randomInt, randomUUID } from 'node:crypto';
import { entries, findEntry, findMode, gameOf } from '../../shared/catalog.ts';
import { InputError } from '../../shared/core/errors.ts';
import { isTool, type Mode, type Options, type Tool } from '../../shared/core/mode.ts';
import { resolveOptions } from '../../shared/core/options.ts';
import type { Run } from '../../shared/core/run.ts';
import { tableKey, type TableRef } from '../../shared/core/table.ts';
import { dailySetup } from '../../shared/daily.ts';
import type { Argument, TextFile } from '../../shared/protocol.ts';
import { rememberChoice, type Settings } from '../../shared/settings.ts';
import { makeQueue } from '../queue.ts';
import type { Store } from '../store/store-api.ts';
import type { Again, ArcadeWindow } from './arcade-window.ts';
import type { Windows } from './windows.ts';

type Ghost = { run: Run; player: string };

const REPLACES_UNFINISHED =
  'Your first move ends the run that you left unfinished here. To continue that one, go to the launcher.';

export const today = () => new Date().toISOString().slice(0, 10);

const freshSeed = () =>
  randomInt(36 ** 8)
    .toString(36)
    .padStart(8, '0');
const newRun = ({ mode, options, seed, origin }: TableRef): Run => ({
  id: randomUUID(),
  mode,
  options,
  seed,
  origin,
  inputs: [],
  end: 0,
});

/** Decides what a window plays: which run, on which seed, continued or new. */
export class Selection {
  cheats = false;
  /** Two requests at once could both find a run free, and open it twice. */
  readonly inTurn = makeQueue();

  constructor(
    private readonly store: Store,
    private readonly windows: Windows,
    private readonly settings: () => Settings,
    private readonly changeSettings: (patch: Partial<Settings>) => void,
  ) {}

  /** Continues the table's unfinished run, unless asked for a new one. `fresh` leaves that run until the new one has a move. */
  async play(from: ArcadeWindow, request: Argument<'play'>, { fresh = false } = {}): Promise<void> {
    const { seed, daily, anew, ownWindow } = request;
    const entry = findEntry(request.mode);
    const options = resolveOptions(entry, request.options);
    if (!daily) this.changeSettings(rememberChoice(this.settings(), entry.id, options));
    const target = () => (ownWindow ? this.windows.openOwn() : from);
    if (isTool(entry)) return this.openTool(from, entry, target);

    await from.settle();
    const table: TableRef = daily
      ? await this.dailyTable(entry)
      : {
          mode: entry.id,
          options,
          seed: seed ?? freshSeed(),
          origin: seed === undefined ? 'fresh' : 'chosen',
        };
    if (this.windows.raiseOccupant(tableKey(entry, table), from)) return from.leave();

    const unfinished = await this.store.unfinished(table, this.settings().player);
    if (unfinished && anew) await this.store.abandon(unfinished.id);
    if (unfinished && fresh) this.windows.notify({ topic: 'unfinished', text: REPLACES_UNFINISHED });
    const window = target();
    // After a chosen seed the next run is in the open table, whose unfinished run must not be given up unasked.
    const replaces = seed === undefined || entry.campaign !== undefined;
    const again: Again = (next) =>
      this.play(window, { mode: entry.id, options: next ?? options, daily }, { fresh: replaces });
    await this.start(
      window,
      unfinished && !anew && !fresh ? unfinished : await this.nextRun(entry, table),
      again,
    );
  }

  /** Returns whether an unfinished run is in the way, which `anew` gives up. */
  async race(window: ArcadeWindow, ghost: Ghost, anew = false): Promise<boolean> {
    const mode = findMode(ghost.run.mode);
    const table: TableRef = { ...ghost.run, origin: 'chosen' };
    if (this.windows.raiseOccupant(tableKey(mode, table), window)) return false;
    const unfinished = await this.store.unfinished(table, this.settings().player);
    if (unfinished && !anew) return true;
    if (unfinished) await this.store.abandon(unfinished.id);
    const again: Again = (options) =>
      options
        ? this.play(window, { mode: mode.id, options }, { fresh: true })
        : this.race(window, ghost, true);
    await this.start(window, await this.nextRun(mode, table), again, {
      run: ghost.run,
      player: ghost.player,
    });
    return false;
  }

  async restart(window: ArcadeWindow, options: Options | undefined): Promise<void> {
    const { programme, again } = window;
    if (programme.kind !== 'play' || !again) return;

    await window.settle();
    await this.store.abandon(programme.run.id);
    await again(options);
  }

  async watch(window: ArcadeWindow, request: Argument<'watch'>): Promise<void> {
    const mode = findMode(request.mode);
    if (!mode.bot) throw new InputError(`${mode.title} has no bot to watch.`);
    const options = resolveOptions(mode, request.options);
    await window.present({
      kind: 'watch',
      run: newRun({ mode: mode.id, options, seed: freshSeed(), origin: 'bot' }),
    });
  }

  /** A replay is played, and not entered in any table. Anything else goes to the tool that opens files. */
  async open(window: ArcadeWindow, file: TextFile): Promise<void> {
    const tool = entries.filter(isTool).find(({ opensFiles }) => opensFiles);
    if (tool && !/\.gridcade$/i.test(file.name) && !/^\s*\{\s*"/.test(file.text))
      return this.openTool(window, tool, () => window, file);
    await window.present({ kind: 'replay', ...(await this.store.readReplay(file.text)) });
  }

  private async openTool(
    from: ArcadeWindow,
    { id }: Tool,
    target: () => ArcadeWindow,
    file?: TextFile,
  ): Promise<void> {
    if (!file && this.windows.raiseOccupant(id, from)) return;
    await from.settle();
    const snapshot = await this.store.snapshot(id);
    await target().present({ kind: 'tool', tool: id, snapshot, file });
  }

  /** Only the first attempt is the daily; later ones are practice on its seed. */
  private async dailyTable(mode: Mode): Promise<TableRef> {
    const table = dailySetup(gameOf(mode), today());
    const { attempts } = await this.store.daily(today(), this.settings().player);
    return table.mode in attempts ? { ...table, origin: 'chosen' } : table;
  }

  private async nextRun(mode: Mode, table: TableRef): Promise<Run> {
    const options = mode.campaign
      ? await this.store.carry(mode.id, table.options, this.settings().player)
      : table.options;
    return newRun({ ...table, options });
  }

  private async start(window: ArcadeWindow, run: Run, again: Again, ghost?: Ghost): Promise<void> {
    const [[best], played] = await Promise.all([this.store.leaders([run]), this.store.hasPlayed(run.mode)]);
    await window.present({ kind: 'play', run, ghost, best, firstGame: !played, cheats: this.cheats }, again);
  }
}
