// Everywhere that this browser keeps rows, for Back up and Restore.
import { rowData, NO_ROW, readRow, type Collection } from '../../../core/collection.js';
import { messageOf, unwrap } from '../../../core/result.js';
import * as say from '../../../messages/compiled/restore.js';
import { fullOrBlocked } from '../../../messages/compiled/storage.js';
import type { Stores, RowStore } from '../../../player/backup.js';
import { COLLECTIONS } from '../../../player/collections.js';
import { deviceOf } from '../../../player/profiles/list.js';
import { SCORES, scoreRowId } from '../../../player/scores.js';
import { REVIEWS } from '../../../coach/habits/kept-review.js';
import { FINISHED_GAMES } from '../../../play/kept-game.js';
import { allScores, restoreScores, scoresService, summary } from '../scores/store.js';
import { device, LOCAL_STORAGE, PROFILE_HERE } from './device.js';
import { gamesOf } from './history.js';
import { randomId } from './random-id.js';
import { reviewsOf } from './reviews.js';

function gapsInScores(): string[] {
  const { server, unreadable, problem, isWhole } = summary.value ?? {};
  const isConnected = server === 'connected';
  return [
    !isWhole && !isConnected && say.mayLackScores,
    (problem !== undefined || (!isConnected && server !== 'no-server')) && say.scoresSeenLast,
    !!unreadable?.count && say.lacksLines({ count: unreadable.count }),
  ].filter((gap) => gap !== false);
}

/** The scores are in `scores.txt`, which a worker keeps a copy of. */
const SCORES_TABLE: RowStore = {
  async read() {
    const entries = await allScores().catch(() => undefined);
    if (!entries) return { rows: new Map(), hasFailed: true };
    const rows = entries.map(
      (value) => [scoreRowId(value), rowData(SCORES.document, { ...NO_ROW, value })] as const,
    );
    return { rows: new Map(rows), gaps: gapsInScores() };
  },
  isUnsaved: () => summary.value?.atRisk ?? true,
  async write(rows) {
    const entries = [...rows.values()].flatMap(
      (row) => unwrap(readRow(SCORES.document, row)).value ?? [],
    );
    const refusal = await restoreScores(entries)
      // An empty change reports whether the earlier ones are safely stored.
      .then(async () => (await scoresService()).add([]))
      .then((isSafe) => !isSafe && fullOrBlocked, messageOf);
    return new Map(refusal ? [...rows.keys()].map((id) => [id, refusal]) : []);
  },
};

function storesOf(profile: string): Stores {
  return {
    collections: COLLECTIONS,
    device: profile === PROFILE_HERE ? device : deviceOf(LOCAL_STORAGE, profile),
    tables: new Map<Collection<unknown>, RowStore>([
      [SCORES, SCORES_TABLE],
      [FINISHED_GAMES, gamesOf(profile)],
      [REVIEWS, reviewsOf(profile)],
    ]),
    home: { backend: LOCAL_STORAGE, profile, storesOf, newId: randomId },
  };
}

export const STORES = storesOf(PROFILE_HERE);
