import { expect, test } from 'vitest';
import { wayOut } from '../../../shared/maze/games/bot.ts';
import { evade } from '../../../shared/maze/games/evade.ts';
import { gauntlet } from '../../../shared/maze/games/gauntlet.ts';
import { hunted } from '../../../shared/maze/games/hunted.ts';
import { sprint } from '../../../shared/maze/games/sprint.ts';
import { median } from '../../bench/measure.ts';
import { FLAWLESS, simulate, STRONG, WEAK, type Skill } from './players.ts';

const SEEDS = Array.from({ length: 9 }, (_, seed) => `${seed}`);

test('in Sprint skill saves time', () => {
  const [weak, strong, flawless] = [WEAK, STRONG, FLAWLESS].map((skill) =>
    median(SEEDS.map((seed) => simulate(sprint, wayOut, skill, seed).result.ms)),
  );
  expect(weak).toBeGreaterThan(1.4 * strong);
  expect(strong).toBeGreaterThan(1.1 * flawless);
});

test('in Gauntlet skill pays, and even flawless play ends within three minutes', () => {
  const score = (skill: Skill) =>
    median(SEEDS.map((seed) => simulate(gauntlet, wayOut, skill, seed).result.score));
  expect(score(STRONG)).toBeGreaterThan(2 * score(WEAK));
  expect(simulate(gauntlet, wayOut, FLAWLESS, '').result.ms).toBeLessThan(180_000);
});

test('in Hunted a weak player usually gets past the first level, skill pays, and games end', () => {
  const [weak, strong] = [WEAK, STRONG].map((skill) =>
    SEEDS.map((seed) => simulate(hunted, evade, skill, seed)),
  );
  const score = (games: typeof weak) => median(games.map(({ result }) => result.score));
  expect(weak.filter(({ state }) => state.level > 1).length).toBeGreaterThanOrEqual((2 / 3) * SEEDS.length);
  expect(score(strong)).toBeGreaterThan(2 * score(weak));
  for (const { result } of strong) expect(result.ms).toBeLessThan(300_000);
});
