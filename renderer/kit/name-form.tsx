import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { playerNameSchema } from '../../shared/settings.ts';
import { settings } from './settings.ts';
import { TextForm } from './text-form.tsx';

/** Asks for a player's name. Left empty, it gives the current one. */
export function NameForm({ label, onName }: { label: string; onName(this: void, name: string): void }) {
  const [fault, setFault] = useState('');
  const { player } = settings.value;
  function submit(typed: string): void {
    const name = v.safeParse(playerNameSchema, typed || player);
    if (name.success) onName(name.output);
    else setFault(name.issues[0].message);
  }
  return <TextForm label={label} placeholder={player} fault={fault} onText={submit} />;
}
