import { it } from 'vitest';
import { expectToSurviveKills } from '../main/store/killing.ts';

it('has every acknowledged run, once, after 1,000 kills', () => expectToSurviveKills(1000), 1_800_000);
