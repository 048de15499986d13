import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { parseSize } from '../../../../shared/core/grid.ts';
import { ALGORITHMS, type Algorithm, type Recipe } from '../../../../shared/maze/generate.ts';
import { MAX_ROOMS_A_SIDE } from '../../../../shared/maze/maze.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { KeyCap } from '../../../kit/key-hints.tsx';
import type { DialogProps } from './menus.tsx';

const ALGORITHM_NOTES: Record<Algorithm, [name: string, character: string]> = {
  backtracker: ['Backtracker', 'Long winding corridors, with few dead ends.'],
  prim: ['Prim', 'Short branches that spread from one room.'],
  kruskal: ['Kruskal', 'An even mesh of short dead ends.'],
  wilson: ['Wilson', 'Every possible maze is equally likely.'],
  eller: ['Eller', 'Built one row at a time.'],
  division: ['Division', 'Chambers within chambers, with long straight walls.'],
};

interface FieldProps {
  name: string;
  label: string;
  value?: string;
  placeholder?: string;
  first?: boolean;
}

function Field({ name, label, value, placeholder, first }: FieldProps) {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <div>
        <input
          id={name}
          name={name}
          defaultValue={value}
          placeholder={placeholder}
          autofocus={first}
          spellcheck={false}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </div>
    </div>
  );
}

interface FormProps {
  title: string;
  action: string;
  /** Returns what is wrong, if anything is. */
  onSubmit(this: void, read: (name: string) => string): string | undefined;
  onClose(this: void): void;
  children: ComponentChildren;
}

function Form({ title, action, onSubmit, onClose, children }: FormProps) {
  const [fault, setFault] = useState<string>();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const found = onSubmit((name) => (fields.get(name) as string).trim());
    if (found) setFault(found);
    else onClose();
  };
  return (
    <Dialog title={title} class="bench-form" closeLabel="Cancel" onClose={onClose}>
      <form onSubmit={submit}>
        {children}
        {fault && <p role="alert">{fault}</p>}
        <button class="primary">
          <KeyCap name="Enter" /> {action}
        </button>
      </form>
    </Dialog>
  );
}

export function AddressDialog({ bench, onClose }: DialogProps) {
  const download = (read: (name: string) => string) => {
    if (!read('address')) return 'Type or paste the address of a text maze.';
    void bench.download(read('address'));
    return undefined;
  };
  return (
    <Form title="From the web" action="Fetch" onSubmit={download} onClose={onClose}>
      <Field name="address" label="Address of a text maze" placeholder="https://" first />
    </Form>
  );
}

const FIRST_RECIPE: Recipe = { width: 24, height: 16, algorithm: 'backtracker', braid: 0, seed: '' };

export function GenerateDialog({ bench, onClose }: DialogProps) {
  const origin = bench.open.value?.source.origin;
  const last = origin && 'recipe' in origin ? origin.recipe : FIRST_RECIPE;
  const [algorithm, setAlgorithm] = useState(last.algorithm);
  const generate = (read: (name: string) => string) => {
    const size = parseSize(read('size'));
    if (!size || Object.values(size).some((side) => side < 1 || side > MAX_ROOMS_A_SIDE)) {
      return `The size is like 24x16, with 1 to ${MAX_ROOMS_A_SIDE} rooms a side.`;
    }
    const braid = Number(read('braid').replace('%', '')) / 100;
    if (!(braid >= 0 && braid <= 1)) return 'The braid is a percentage from 0 to 100.';
    const seed = read('seed') || Math.random().toString(36).slice(2, 8);
    const name = `${ALGORITHM_NOTES[algorithm][0]}, seed ${seed}`;
    void bench.load({ name, origin: { recipe: { ...size, algorithm, braid, seed } } });
    return undefined;
  };
  return (
    <Form title="Generate" action="Generate" onSubmit={generate} onClose={onClose}>
      <div class="trio" role="group" aria-label="Algorithm">
        {ALGORITHMS.map((each) => (
          <button
            key={each}
            type="button"
            class="chip"
            aria-pressed={each === algorithm}
            onClick={() => setAlgorithm(each)}
          >
            {ALGORITHM_NOTES[each][0]}
          </button>
        ))}
      </div>
      <p class="muted">{ALGORITHM_NOTES[algorithm][1]}</p>
      <div class="trio">
        <Field name="size" label="Size" value={`${last.width}x${last.height}`} first />
        <Field name="braid" label="Braid (% loops)" value={String(Math.round(last.braid * 100))} />
        <Field name="seed" label="Seed" placeholder="random" />
      </div>
    </Form>
  );
}
