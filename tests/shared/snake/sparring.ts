import { Session } from '../../../shared/core/session.ts';
import { duel } from '../../../shared/snake/duel.ts';
import { chooseTurn, SKILLS } from '../../../shared/snake/opponent.ts';

/** Plays first rounds between two strengths of the computer, and counts the wins of each. */
export function spar(challenger: string, rival: string, rounds: number): { won: number; lost: number } {
  const tally = { won: 0, lost: 0 };
  for (let round = 0; round < rounds; round++) {
    const session = new Session(duel, {
      options: { rival, size: '24x16', speed: 'normal' },
      seed: `round ${round}`,
    });
    const { state } = session;
    do {
      session.send([0, chooseTurn(state, 0, SKILLS[challenger]!) ?? state.snakes[0]!.heading]);
      session.tick();
    } while (state.phase === 'moving');
    tally.won += state.wins[0]!;
    tally.lost += state.wins[1]!;
  }
  return tally;
}
