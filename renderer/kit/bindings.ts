import { ACTIONS, DIRECTION_OF, type Action } from '../../shared/core/actions.ts';
import type { Control } from '../../shared/core/mode.ts';
import type { Key } from './keyboard.ts';
import { settings } from './settings.ts';

/** Movement comes first, so it wins a clash. */
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

export function keysOf(action: Action): readonly string[] {
  return settings.value.keys[action] ?? ACTIONS[action].keys;
}

/** How `action` would store this key: by position for movement, else by what it says. */
export function bindingFor(action: Action, key: Key): string {
  return action in DIRECTION_OF ? key.code : key.name;
}

/** The action that the player has bound to a key, and which of its keys it is. */
export function actionOf(key: Key): { action: Action; hand: number } | undefined {
  if (key.padAction) return { action: key.padAction, hand: 0 };
  if (key.shortcut) return undefined;
  for (const action of ACTION_NAMES) {
    const hand = keysOf(action).indexOf(bindingFor(action, key));
    if (hand >= 0) return { action, hand };
  }
  return undefined;
}

/** The keys to show for a control: the first of each action. */
export function capsOf({ action, shift }: Pick<Control, 'action' | 'shift'>): string[] {
  const actions: Action[] = action === 'move' ? ['left', 'up', 'down', 'right'] : [action];
  return [...(shift ? ['Shift'] : []), ...actions.map((each) => keysOf(each)[0]!)];
}
