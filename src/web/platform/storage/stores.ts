// Everywhere that this browser keeps rows, for Back up and Restore.
import { rowData, NO_ROW, readRow, type Collection } from '../../../core/collection.js';
import { messageOf, unwrap } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import type { Stores, RowStore } from '../../../player/backup.js';
import { COLLECTIONS } from '../../../player/collections.js';
import { SCORES, scoreRowId } from '../../../player/scores.js';
import { REVIEWS } from '../../../coach/habits/kept-review.js';
import { FINISHED_GAMES } from '../../../play/kept-game.js';
import { allScores, restoreScores, scoresService, summary } from '../scores/store.js';
import { device } from './device.js';
import { finishedGames } from './history.js';
import { keptReviews } from './reviews.js';

function gapsInScores(): string[] {
  const { server, unreadable, problem, isWhole } = summary.value ?? {};
  const isConnected = server === 'connected';
  return [
    !isWhole && !isConnected && 'It may lack scores: the browser could not read them.',
    (problem !== undefined || (!isConnected && server !== 'no-server')) &&
      'It holds the scores that this browser saw last; this computer may have more.',
    !!unreadable?.count &&
      `It lacks the ${counted(unreadable.count, 'line')} of the scores file that cannot be read.`,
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
      .then((isSafe) => !isSafe && 'The browser’s storage is full or blocked.', messageOf);
    return new Map(refusal ? [...rows.keys()].map((id) => [id, refusal]) : []);
  },
};

export const STORES: Stores = {
  collections: COLLECTIONS,
  device,
  tables: new Map<Collection<unknown>, RowStore>([
    [SCORES, SCORES_TABLE],
    [FINISHED_GAMES, finishedGames],
    [REVIEWS, keptReviews],
  ]),
};
