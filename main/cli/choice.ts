import { InputError } from '../../shared/core/errors.ts';

/** The value of a flag that takes one of a few names, in any letter case. */
export function readChoice<Name extends string>(flag: string, names: readonly Name[], text: string): Name {
  const name = names.find((each) => each === text.toLowerCase());
  if (name === undefined)
    throw new InputError(`--${flag} is "${text}": expected one of ${names.join(', ')}.`);
  return name;
}
