import { useState } from 'preact/hooks';
import { InputError, messageOf } from '../../../../shared/core/errors.ts';
import { parseSize } from '../../../../shared/core/grid.ts';
import { ALGORITHMS, type Algorithm, type Recipe } from '../../../../shared/maze/generate.ts';
import { MAX_ROOMS_A_SIDE } from '../../../../shared/maze/maze.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { KeyCap } from '../../../kit/key-hints.tsx';
import { TextForm } from '../../../kit/text-form.tsx';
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

export function AddressDialog({ bench, onClose }: DialogProps) {
  const download = (address: string) => {
    onClose();
    if (address) void bench.download(address);
  };
  return (
    <Dialog title="From the web" class="bench-form" closeLabel="Cancel" onClose={onClose}>
      <TextForm label="Address of a text maze" placeholder="https://" fault="" onText={download} />
    </Dialog>
  );
}

const FIRST_RECIPE: Recipe = { width: 24, height: 16, algorithm: 'backtracker', braid: 0, seed: '' };

/** Throws an `InputError` that says which field is wrong. */
function readRecipe(fields: FormData, algorithm: Algorithm): Recipe {
  const read = (name: string) => (fields.get(name) as string).trim();
  const size = parseSize(read('size'));
  if (!size || Object.values(size).some((side) => side < 1 || side > MAX_ROOMS_A_SIDE)) {
    throw new InputError(`The size is like 24x16, with 1 to ${MAX_ROOMS_A_SIDE} rooms a side.`);
  }
  const braid = Number(read('braid').replace('%', '')) / 100;
  if (!(braid >= 0 && braid <= 1)) throw new InputError('The braid is a percentage from 0 to 100.');
  return { ...size, algorithm, braid, seed: read('seed') || Math.random().toString(36).slice(2, 8) };
}

export function GenerateDialog({ bench, onClose }: DialogProps) {
  const origin = bench.open.value?.source.origin;
  const last = origin && 'recipe' in origin ? origin.recipe : FIRST_RECIPE;
  const [algorithm, setAlgorithm] = useState(last.algorithm);
  const [fault, setFault] = useState('');
  const generate = (event: SubmitEvent) => {
    event.preventDefault();
    try {
      const recipe = readRecipe(new FormData(event.target as HTMLFormElement), algorithm);
      void bench.load({ name: `${ALGORITHM_NOTES[algorithm][0]}, seed ${recipe.seed}`, origin: { recipe } });
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <Dialog title="Generate" class="bench-form" closeLabel="Cancel" onClose={onClose}>
      <form onSubmit={generate}>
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
        {fault && <p role="alert">{fault}</p>}
        <button class="primary">
          <KeyCap name="Enter" /> Generate
        </button>
      </form>
    </Dialog>
  );
}
