import { randomUUID } from 'node:crypto';
import { Archive } from '../../main/store/archive.ts';
import { Mender } from '../../main/store/mender.ts';
import type { StoreEvent } from '../../main/store/store-api.ts';
import { replayOf, scoring, tableOf } from '../main/store/playing.ts';

const PLAYERS = ['Player', 'Ada', 'Bo', 'Мария', 'Kenji'];
const BATCH = 5000;

/** The table that `fillDataFolder` fills: the one that the launcher shows first. */
export const FILLED_TABLE = tableOf('snake/classic');

function failOnError(event: StoreEvent): void {
  if (event.type === 'error') throw new Error(event.detail);
}

/** Stores `count` real runs by five players, rows and files, all in one table, which is the worst case. */
export async function fillDataFolder(dataDir: string, count: number): Promise<void> {
  const { options } = FILLED_TABLE;
  const games = Array.from({ length: 41 }, (_, index) => {
    return replayOf(scoring(index % 21, { options, seed: `game-${index}` }));
  });
  const archive = new Archive(dataDir, failOnError);
  const mender = new Mender(archive, failOnError);
  await mender.settled();
  for (let first = 0; first < count; first += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, count - first) }, (_, offset) => ({
      ...games[(first + offset) % games.length]!,
      id: randomUUID(),
      player: PLAYERS[(first + offset) % PLAYERS.length]!,
      playedAt: new Date(Date.UTC(2026, 0, 1, 0, first + offset)).toISOString(),
    }));
    archive.put(batch, true);
  }
  await mender.stop();
  archive.close();
}
