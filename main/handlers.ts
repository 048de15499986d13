import { basename } from 'node:path';
import { app, shell } from 'electron';
import { writeChallenge } from '../shared/challenge.ts';
import { plural } from '../shared/core/format.ts';
import type { Answer, Argument, CallName, ImportReport } from '../shared/protocol.ts';
import type { Arcade } from './arcade.ts';
import { fetchText } from './fetch-text.ts';
import { writeWhole } from './files.ts';
import { mayHaveGamepad } from './gamepads.ts';
import { askForFile, askForText, askWhereToSave, EXPORT_EXTENSION } from './windows/dialogs.ts';
import { today } from './windows/selection.ts';
import type { Caller } from './windows/windows.ts';

type Handlers = {
  [Name in CallName]: (argument: Argument<Name>, caller: Caller) => Answer<Name> | Promise<Answer<Name>>;
};

function describeImport({ added, updated, known, refused }: ImportReport): string {
  const parts = [`Imported ${plural(added, 'new run')}`];
  if (updated) parts.push(`${updated} updated`);
  if (known) parts.push(`${known} already here`);
  if (refused) parts.push(`${refused} refused as damaged or not giving their stated result`);
  return `${parts.join(', ')}.`;
}

/** What each call in the protocol does. */
export function createHandlers(arcade: Arcade): Handlers {
  const { store, windows, selection, settings, log } = arcade;
  const player = () => settings.current.player;
  const tell = (topic: string, text: string) => windows.notify({ topic, text });
  const runFor = async (id: string | undefined, { window }: Caller) =>
    id ? store.get(id) : window.finishedRun(player());
  const fetches = new WeakMap<object, AbortController>();

  return {
    hello: (_, { page, window }) => ({
      settings: settings.current,
      notices: windows.greet(page),
      programme: window.programme,
      mayHaveGamepad: mayHaveGamepad(),
    }),
    painted: (_, { window, page }) => window.painted(page),
    changeSettings: (patch, { page }) => arcade.changeSettings(patch, page),
    quit: () => app.quit(),
    async openLog() {
      await log.write(
        'info',
        `Log opened from Help. Gridcade ${app.getVersion()}, Electron ${process.versions.electron}.`,
      );
      tell('log', `The log is ${log.path}`);
      void shell.openPath(log.path);
    },

    play: (request, { window }) => selection.inTurn(() => selection.play(window, request)),
    watch: (request, { window }) => selection.watch(window, request),
    replay: async ({ id }, { window }) => window.present({ kind: 'replay', ...(await store.get(id)) }),
    race: ({ id, anew }, caller) =>
      selection.inTurn(async () => selection.race(caller.window, await runFor(id, caller), anew)),
    challengeCode: async ({ id }, caller) => writeChallenge((await runFor(id, caller)).run),
    async saveReplay({ id }, caller) {
      const { run, player: name } = await runFor(id, caller);
      const path = await askWhereToSave(
        caller.window.base,
        `${run.mode.replace('/', '-')}-${run.id.slice(0, 8)}`,
        'gridcade',
      );
      if (!path) return;
      await store.writeReplay(path, run, name);
      tell('file', `Saved ${basename(path)}`);
    },

    keep: (recorded, { window }) => store.keep(window.record(recorded), player()),
    finish: (recorded, { window }) => store.finish(window.record(recorded, { finished: true }), player()),
    forfeit: (_, { window }) => store.discard(window.forfeit()),
    restart: ({ options }, { window }) => selection.inTurn(() => selection.restart(window, options)),
    leave: (_, { window }) => window.leave(),
    settled: (_, { window }) => window.settled(),
    saveSnapshot: ({ tool, snapshot }) => store.saveSnapshot(tool, snapshot),

    table: (table) => store.table(table, player()),
    leaders: (tables) => store.leaders(tables),
    unfinished: () => store.listUnfinished(player()),
    daily: async () => ({ date: today(), ...(await store.daily(today(), player())) }),
    players: () => store.players(),
    rename: ({ id, player: name }) => store.rename(id, name),
    remove: ({ id }) => store.remove(id),
    async exportRuns(_, { window }) {
      const path = await askWhereToSave(window.base, `gridcade-${today()}`, EXPORT_EXTENSION);
      if (path) tell('file', `Exported ${plural(await store.exportAll(path), 'run')} to ${basename(path)}`);
    },
    async importRuns(_, { window }) {
      const path = await askForFile(window.base, 'Import runs');
      if (path) tell('import', describeImport(await store.importAll(path)));
    },

    async open(dropped, { window }) {
      const file = dropped ?? (await askForText(window.base, 'Open a replay or a maze'));
      if (file) await selection.open(window, file);
    },
    pickText: ({ title }, { window }) => askForText(window.base, title),
    async saveFile({ name, extension, content }, { window }) {
      const path = await askWhereToSave(window.base, name, extension);
      if (!path) return undefined;
      writeWhole(path, content);
      return basename(path);
    },
    fetchText({ url }, { page }) {
      fetches.get(page)?.abort();
      const fetching = new AbortController();
      fetches.set(page, fetching);
      return fetchText(url, fetching.signal);
    },
    cancelFetch: (_, { page }) => fetches.get(page)?.abort(),
  };
}
