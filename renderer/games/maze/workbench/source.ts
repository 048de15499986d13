import * as v from 'valibot';
import { EXAMPLES } from '../../../../shared/maze/examples.ts';
import { ALGORITHMS } from '../../../../shared/maze/generate.ts';
import { FORMATS } from '../../../../shared/maze/text/read.ts';

const cell = v.pipe(v.number(), v.integer(), v.minValue(0));
const recipe = v.object({
  width: v.number(),
  height: v.number(),
  algorithm: v.picklist(ALGORITHMS),
  braid: v.number(),
  seed: v.string(),
});

const sourceSchema = v.object({
  name: v.string(),
  origin: v.union([
    v.object({ text: v.string() }),
    v.object({ example: v.picklist(EXAMPLES.map(({ name }) => name)) }),
    v.object({ recipe }),
  ]),
  /** Chosen by hand. */
  format: v.optional(v.picklist(FORMATS)),
  /** Moved by hand. */
  ends: v.optional(v.object({ start: cell, goals: v.pipe(v.array(cell), v.nonEmpty()) })),
});

/** All that it takes to get a maze back, and so also the workbench's snapshot. */
export type Source = v.InferOutput<typeof sourceSchema>;

export function exampleSource({ name }: (typeof EXAMPLES)[number]): Source {
  return { name, origin: { example: name } };
}

export function readSnapshot(snapshot: string | undefined): Source {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), sourceSchema), snapshot);
  return parsed.success ? parsed.output : exampleSource(EXAMPLES[0]);
}
