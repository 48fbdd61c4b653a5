// What is said when a game ends: its place in the scores, and the command that reviews it.
import { homedir } from 'node:os';
import { formatNumber } from '../../messages/format.js';
import { listScores } from '../../node/scores/store.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { placeIn, rank, type Selection } from '../../scores/ranking.js';
import { describeLength, describeRecord } from '../../play/ending-narration.js';
import type { Ui } from '../terminal/ui.js';

/** A path as a shell takes it, from `~` where that is shorter. */
export function shellPath(path: string): string {
  if (process.platform === 'win32') return /^[\w.:\\-]+$/.test(path) ? path : `"${path}"`;
  const home = `${homedir()}/`;
  const [root, rest] = path.startsWith(home) ? ['~/', path.slice(home.length)] : ['', path];
  return root + (/^[\w./-]+$/.test(rest) ? rest : `'${rest.replaceAll("'", "'\\''")}'`);
}

export function reviewCommand(file: string): string {
  return `tiltsow review ${shellPath(file)}`;
}

/** A table's entries, best first; none if the file cannot be read, which the score screen reports. */
export function rankedEntries(table: Selection): Promise<ScoreEntry[]> {
  return listScores().then(
    ({ entries }) => rank(entries, table),
    () => [],
  );
}

/** Where the entries with these ids stand in their table, and any record. Empty if it holds none of them. */
export async function describePlaces(table: Selection, ids: readonly string[]): Promise<string> {
  const entries = await rankedEntries(table);
  const places = entries.flatMap(({ id, name, score }, index) =>
    ids.includes(id)
      ? `${name} is number ${formatNumber(index + 1)} with ${formatNumber(score)}`
      : [],
  );
  if (places.length === 0) return '';
  const best = entries.find(({ id }) => ids.includes(id))!;
  const record = describeRecord(placeIn(entries, best.id));
  return `${record ?? 'High scores:'} ${places.join(', and ')}.`;
}

/** A script is told no time, so that the same input gives the same output. */
export function describePlay(
  { isScripted }: Ui,
  game: Parameters<typeof describeLength>[0],
): string {
  return `${describeLength(isScripted ? { timeline: game.timeline } : game)}.`;
}
