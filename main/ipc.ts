import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { InputError } from '../shared/core/errors.ts';
import { CALLS, type CallName, type Reply } from '../shared/protocol.ts';
import type { Arcade } from './arcade.ts';
import { createHandlers } from './handlers.ts';

/** The one gateway from the pages: every call is checked for its sender and its schema. */
export function answerCalls(arcade: Arcade): void {
  const handlers = createHandlers(arcade);

  async function answer(
    { sender, senderFrame }: IpcMainInvokeEvent,
    name: unknown,
    argument: unknown,
  ): Promise<unknown> {
    const caller = arcade.windows.callerOf(sender);
    if (!caller || senderFrame !== sender.mainFrame || senderFrame.url !== caller.page.url) {
      throw new InputError('This page may not call the arcade.');
    }
    if (typeof name !== 'string' || !Object.hasOwn(CALLS, name))
      throw new InputError('There is no such call.');
    const checked = v.safeParse(CALLS[name as CallName], argument, { abortEarly: true });
    if (!checked.success) throw new InputError(checked.issues[0].message.slice(0, 200));
    return handlers[name as CallName](checked.output as never, caller);
  }

  ipcMain.handle('call', async (event, name: unknown, argument: unknown): Promise<Reply> => {
    try {
      return { value: await answer(event, name, argument) };
    } catch (error) {
      if (error instanceof InputError) return { error: error.message };
      arcade.log.error(error);
      return { error: 'Something went wrong. The details are in the error log, which Help can open.' };
    }
  });
}
