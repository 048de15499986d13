import * as v from 'valibot';
import { optionsSchema } from '../settings.ts';
import type { Origin } from './run.ts';

/** Over three weeks of Snake at normal speed, and more than the autopilot needs for the largest board. */
export const MAX_TICKS = 20_000_000;
export const MAX_INPUTS = 1_000_000;

const time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const seedSchema = v.pipe(
  v.string(),
  v.nonEmpty('A seed needs at least one character.'),
  v.maxLength(200, 'A seed has at most 200 characters.'),
);

export const tableRefSchema = v.object({
  mode: v.pipe(v.string(), v.maxLength(100)),
  options: optionsSchema,
  seed: seedSchema,
  origin: v.custom<Origin>(
    (text) => typeof text === 'string' && /^(fresh|chosen|bot|daily:\d{4}-\d\d-\d\d)$/.test(text),
  ),
});

/** The outline only. Each input is checked against its mode's schema by the thread that replays it. */
export const recordingEntries = {
  inputs: v.custom<[number, unknown][]>((inputs) => Array.isArray(inputs) && inputs.length <= MAX_INPUTS),
  end: time,
};
