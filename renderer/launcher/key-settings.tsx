import { useState } from 'preact/hooks';
import { ACTIONS, type Action } from '../../shared/core/actions.ts';
import { ACTION_NAMES, actionOf, bindingFor, keysOf } from '../kit/bindings.ts';
import { KeyCap } from '../kit/key-hints.tsx';
import { useKeys, type Key } from '../kit/keyboard.ts';
import { changeSettings, settings } from '../kit/settings.ts';

interface Slot {
  action: Action;
  hand: number;
}

const MODIFIER = /^(Shift|Control|Alt|Meta|CapsLock)/;
const RESERVED: Record<string, string> = {
  Tab: 'moves the focus',
  '?': 'opens Help',
  Dead: 'is an accent key',
};

function KeyCatcher({ onKey }: { onKey(this: void, key: Key): void }) {
  useKeys(
    (key) => {
      if (!key.repeat && !MODIFIER.test(key.name)) onKey(key);
      return true;
    },
    { modal: true },
  );
  return <>Press…</>;
}

function conflictOf(key: Key, slot: Slot): string | undefined {
  if (key.shortcut) return 'Keys with Ctrl or Alt cannot be bound.';
  if (RESERVED[key.name]) return `That key ${RESERVED[key.name]}.`;
  const taken = actionOf(key);
  if (!taken || (taken.action === slot.action && taken.hand === slot.hand)) return undefined;
  return `That key is already used for ${ACTIONS[taken.action].label}.`;
}

export function KeySettings() {
  const [waiting, setWaiting] = useState<Slot>();
  const [conflict, setConflict] = useState('');

  function bind(slot: Slot, key: Key): void {
    setWaiting(undefined);
    if (key.padAction || (key.name === 'Escape' && slot.action !== 'pause')) return;
    const found = conflictOf(key, slot);
    if (found) return setConflict(found);
    const keys = keysOf(slot.action).toSpliced(slot.hand, 1, bindingFor(slot.action, key));
    changeSettings({ keys: { ...settings.value.keys, [slot.action]: keys } });
  }

  function slotButton(action: Action, hand: number) {
    const bound = keysOf(action)[hand];
    const wait = () => {
      setConflict('');
      setWaiting({ action, hand });
    };
    return (
      <button
        key={hand}
        type="button"
        class="chip"
        aria-label={`${ACTIONS[action].label}, key ${hand + 1}: ${bound ?? 'none'}`}
        onClick={wait}
      >
        {waiting?.action === action && waiting.hand === hand ? (
          <KeyCatcher onKey={(key) => bind(waiting, key)} />
        ) : (
          bound && <KeyCap name={bound} />
        )}
      </button>
    );
  }

  return (
    <div class="bindings">
      {ACTION_NAMES.map((action) => (
        <div key={action} class="setting">
          <span>{ACTIONS[action].label}</span>
          <div>{[0, 1].map((hand) => slotButton(action, hand))}</div>
        </div>
      ))}
      <div class="setting">
        <span role="alert">{conflict}</span>
        <button type="button" class="chip" onClick={() => changeSettings({ keys: {} })}>
          Reset keys
        </button>
      </div>
    </div>
  );
}
