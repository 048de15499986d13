import * as v from 'valibot';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/settings.ts';

type Values = Record<string, unknown>;

const NAMES = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];
/** Settings that are lists of independent entries, where one bad entry need not cost the others. */
const RECORDS: readonly string[] = ['keys', 'modes', 'options'];
const MAX_VALUE_LENGTH = 10_000;
const MAX_ENTRIES = 100;

export interface SettingsReading {
  settings: Settings;
  /** Names that this version does not know. They are written back, for the version that does. */
  foreign: Values;
  /** What was wrong with the text, if anything. */
  fault: string | undefined;
}

function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** In text that is no longer JSON, a setting is the shortest thing after its name that still is. */
function salvage(text: string, name: string): unknown {
  const label = new RegExp(`"${name}"\\s*:`).exec(text);
  if (!label) return undefined;
  const rest = text.slice(label.index + label[0].length).slice(0, MAX_VALUE_LENGTH);
  const ends = [...rest.matchAll(/[,}\n]|$/g)].slice(0, 5 * MAX_ENTRIES);
  for (const { index } of ends) {
    const value = parse(rest.slice(0, index));
    if (value !== undefined) return value;
  }
  return undefined;
}

function goodEntries(schema: v.GenericSchema, record: Values): Values {
  const entries = Object.entries(record).slice(0, MAX_ENTRIES);
  return Object.fromEntries(entries.filter(([key, value]) => v.is(schema, { [key]: value })));
}

/** Keeps every good value and gives the rest their defaults. */
export function readSettings(text: string): SettingsReading {
  const whole = parse(text);
  const given = isValues(whole)
    ? whole
    : Object.fromEntries(NAMES.map((name) => [name, salvage(text, name)]));
  const settings: Values = { ...DEFAULT_SETTINGS };
  const bad: string[] = [];
  for (const name of NAMES.filter((each) => given[each] !== undefined)) {
    const [schema, value] = [settingsSchema.entries[name], given[name]];
    const checked = v.safeParse(schema, value, { abortEarly: true });
    if (checked.success) settings[name] = checked.output;
    else {
      bad.push(`"${name}"`);
      if (RECORDS.includes(name) && isValues(value)) settings[name] = goodEntries(schema, value);
    }
  }
  const foreign = Object.entries(given).filter(([name]) => !Object.hasOwn(DEFAULT_SETTINGS, name));
  const badValues = bad.length > 0 ? `had a bad value for ${bad.join(', ')}` : undefined;
  return {
    settings: settings as Settings,
    foreign: Object.fromEntries(foreign),
    fault: isValues(whole) ? badValues : 'was not valid JSON',
  };
}
