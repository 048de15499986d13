import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Plain numbers, so that a game's state survives `structuredClone`. */
export type RandomState = readonly number[];

/** Spreads a text seed over all 128 bits, so that similar seeds give unrelated games. */
export function seedRandom(seed: string): RandomState {
  return [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98].map((start) => {
    let hash = start;
    for (let index = 0; index < seed.length + 2; index++) {
      hash = Math.imul(hash ^ (seed.charCodeAt(index) || 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  });
}

export class Dice {
  private readonly generator;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  /** 32 random bits, for hot loops that spend a few at a time. */
  bits(): number {
    return this.generator.next();
  }

  chance(probability: number): boolean {
    return (this.bits() >>> 0) / 2 ** 32 < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)]!;
  }

  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

export function seededDice(seed: string): Dice {
  return new Dice(seedRandom(seed));
}

/** Draws from the random numbers that a state carries, and moves them on. */
export function roll<Drawn>(state: { random: RandomState }, draw: (dice: Dice) => Drawn): Drawn {
  const dice = new Dice(state.random);
  const drawn = draw(dice);
  state.random = dice.state;
  return drawn;
}
