import type { StoreApi, StoreEvent } from './store-api.ts';

export interface Request {
  call: number;
  name: keyof StoreApi;
  args: unknown[];
}

/** An error's class does not cross between threads, so a refusal is told apart from a bug by name. */
export type Message =
  | { event: StoreEvent }
  | { call: number; value: unknown }
  | { call: number; refusal: string }
  | { call: number; error: unknown };
