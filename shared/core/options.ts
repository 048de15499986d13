import { InputError } from './errors.ts';
import type { Mode, Options, OptionSpec, Tool } from './mode.ts';

/** The canonical spelling of a value, or `undefined` if the option has no such value. */
export function readOption(spec: OptionSpec, text: string): string | undefined {
  const typed = text.trim().toLowerCase();
  return spec.choices.find(({ value }) => value === typed)?.value ?? spec.custom?.read(typed);
}

/** Every option of the mode, in its order and canonical spelling, with defaults for those not given. */
export function resolveOptions(mode: Mode | Tool, given: Options = {}): Options {
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(mode.options, name));
  if (unknown !== undefined) throw new InputError(`${mode.title} has no option "${unknown}".`);
  const entries = Object.entries(mode.options).map(([name, spec]) => {
    const value = readOption(spec, given[name] ?? spec.default);
    if (value !== undefined) return [name, value];
    const expected = spec.custom?.expected ?? `one of ${spec.choices.map((each) => each.value).join(', ')}`;
    throw new InputError(`${mode.title} cannot have ${name} "${given[name]}": expected ${expected}.`);
  });
  return Object.fromEntries(entries) as Options;
}

export function optionLabel(spec: OptionSpec, value: string): string {
  return spec.choices.find((choice) => choice.value === value)?.label ?? value.replace('x', ' × ');
}

/** Words for a set of options: `['24 × 16', 'Normal']`. A switch is named if it is on, and left out if not. */
export function describeOptions(mode: Mode | Tool, options: Options): string[] {
  return Object.entries(mode.options).flatMap(([name, spec]) => {
    const value = options[name] ?? spec.default;
    if (spec.hidden || value === 'off') return [];
    const label = optionLabel(spec, value);
    if (value === 'on') return [spec.label];
    return [/^\d+$/.test(label) ? `${spec.label} ${label}` : label];
  });
}
