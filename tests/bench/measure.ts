export interface Figure {
  what: string;
  unit: string;
  ours: number;
  /** Measured in the same run. */
  baseline?: { name: string; value: number };
  target: string;
  met: boolean;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each task. They take turns, so that their ratios hold on a noisy machine. */
export async function race(rounds: number, ...tasks: (() => unknown)[]) {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      await task();
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}
