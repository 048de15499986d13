import { basename, dirname, join } from 'node:path';
import { app, dialog, type BaseWindow } from 'electron';
import { messageOf } from '../../shared/core/errors.ts';
import { plural } from '../../shared/core/format.ts';
import type { TextFile } from '../../shared/protocol.ts';
import { readText } from '../files.ts';
import type { Store } from '../store/store-api.ts';

export const EXPORT_EXTENSION = 'jsonl';

/** Electron's dialogs do not remember their folder. */
let lastFolder: string | undefined;

function remember(path: string | undefined): string | undefined {
  if (path) lastFolder = dirname(path);
  return path || undefined;
}

export async function askForFile(window: BaseWindow, title: string): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: lastFolder,
    properties: ['openFile'],
  });
  return remember(filePaths[0]);
}

export async function askForText(window: BaseWindow, title: string): Promise<TextFile | undefined> {
  const path = await askForFile(window, title);
  return path === undefined ? undefined : { name: basename(path), text: readText(path) };
}

export async function askWhereToSave(
  window: BaseWindow | undefined,
  name: string,
  extension: string,
): Promise<string | undefined> {
  const options = {
    defaultPath: join(lastFolder ?? app.getPath('documents'), `${name}.${extension}`),
    filters: [{ name: extension, extensions: [extension] }],
    properties: ['showOverwriteConfirmation' as const],
  };
  const { filePath } = await (window
    ? dialog.showSaveDialog(window, options)
    : dialog.showSaveDialog(options));
  return remember(filePath);
}

/** Before quitting: runs that the disk has refused exist nowhere else. */
export async function offerToSaveElsewhere(store: Store): Promise<void> {
  let detail = 'Save them to a file somewhere else, and import it later from Settings.';
  for (let unsaved = await store.flush(); unsaved > 0; unsaved = await store.flush()) {
    const { response } = await dialog.showMessageBox({
      type: 'warning',
      title: 'Gridcade',
      message: `${plural(unsaved, 'run')} could not be saved in the data folder.`,
      detail,
      buttons: ['Save elsewhere', 'Try again', 'Quit without them'],
      defaultId: 0,
      cancelId: 1,
    });
    if (response === 2) return;
    const path = response === 0 && (await askWhereToSave(undefined, 'gridcade-unsaved', EXPORT_EXTENSION));
    try {
      if (path) return await store.exportUnsaved(path);
    } catch (error) {
      detail = messageOf(error);
    }
  }
}
