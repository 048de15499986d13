// A drawing's grid is found by vote, so that a typo stands out against it instead of bending it.

const SAMPLE_LINES = 100;
const SAMPLE_CHARACTERS = 1_000_000;
/** Rooms wider than this are rarer than a drawing with few walls. */
const USUAL_PITCH = 8;

/** Each distinct value with its count: the commonest first, and of those the one met first. */
function tally<Value>(values: Value[]): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function commonest<Value>(values: Value[]): Value | undefined {
  return tally(values)[0]?.[0];
}

/** Enough lines for a vote, in neighbouring pairs from end to end. */
export function sample(lines: string[]): string[] {
  const characters = lines.reduce((sum, line) => sum + line.length, 0);
  const stride = Math.ceil(Math.max(lines.length / SAMPLE_LINES, characters / SAMPLE_CHARACTERS));
  return lines.filter((_, index) => (index >> 1) % stride === 0);
}

export function gapsBetween(positions: number[]): number[] {
  return positions.slice(1).map((position, index) => position - positions[index]!);
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The step that the usual gaps are multiples of. It is 1 only if `tight` allows it and many gaps are 1. */
export function pitchOf(gaps: number[], tight: boolean): number | undefined {
  const [first, ...others] = tally(gaps.filter((gap) => tight || gap > 1).sort((a, b) => a - b));
  if (!first) return undefined;
  let pitch = first[0];
  for (const [gap, count] of others) {
    const usual = count >= Math.max(2, first[1] / 10);
    const finer = gcd(pitch, gap);
    if (finer > 1 ? usual || pitch > USUAL_PITCH : usual && gap === 1) pitch = finer;
  }
  return pitch;
}

/** The pitch of columns, given where each line has an upright. A line has one vote for each gap. */
export function columnPitch(uprights: number[][], tight: boolean): number | undefined {
  return pitchOf(
    uprights.flatMap((columns) => [...new Set(gapsBetween(columns))]),
    tight,
  );
}

/** The usual first and last column. A tie goes to the wider drawing. */
export function edgesOf(columns: number[][]): { left: number; right: number } {
  const drawn = columns.filter((each) => each.length > 0);
  return {
    left: commonest(drawn.map((each) => each[0]!).sort((a, b) => a - b)) ?? 0,
    right: commonest(drawn.map((each) => each.at(-1)!).sort((a, b) => b - a)) ?? 0,
  };
}
