// Runs every *.bench.ts, or those whose names hold one of the arguments, and prints one table.
import { readdirSync } from 'node:fs';
import type { Figure } from './measure.ts';

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => wanted.length === 0 || wanted.some((word) => file.includes(word)));

const rounded = (value: number) => Number(value.toPrecision(value >= 1000 ? 5 : 3)).toLocaleString('en');

/** One benchmark that fails does not cost the others their figures. */
async function run(file: string): Promise<Figure[]> {
  try {
    return await (await import(`./${file}`)).default();
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    return [];
  }
}

const rows = [['What', 'Gridcade', 'Baseline', 'Ratio', 'Target', 'Met']];
for (const file of files) {
  console.error(`Running ${file}`);
  const figures = await run(file);
  for (const { what, unit, ours, baseline, target, met } of figures) {
    const beside = baseline ? `${rounded(baseline.value)} ${unit} (${baseline.name})` : '';
    const ratio = baseline?.value ? `${rounded(ours / baseline.value)}x` : '';
    rows.push([what, `${rounded(ours)} ${unit}`, beside, ratio, target, met ? 'yes' : 'NO']);
  }
}

const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
rows.splice(
  1,
  0,
  widths.map((width) => '-'.repeat(width)),
);
for (const row of rows)
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
