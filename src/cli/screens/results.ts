// What is said when a game ends: its place in the scores, and the command that reviews it.
import { homedir } from 'node:os';
import { listScores } from '../../node/scores/store.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { placeIn, rank, type Selection } from '../../scores/ranking.js';
import { describeLength, describeRecord } from '../../play/ending-narration.js';
import type { Ui } from '../terminal/ui.js';
import * as say from '../../messages/compiled/terminal.js';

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
    ids.includes(id) ? { name, place: index + 1, score } : [],
  );
  const [first, second] = places;
  if (!first) return '';
  const best = entries.find(({ id }) => ids.includes(id))!;
  const record = describeRecord(placeIn(entries, best.id));
  const standing = second
    ? say.twoPlaces({
        ...first,
        otherName: second.name,
        otherPlace: second.place,
        otherScore: second.score,
      })
    : say.onePlace(first);
  return `${record ?? say.placesHeading} ${standing}`;
}

/** A script is told no time, so that the same input gives the same output. */
export function describePlay(
  { isScripted }: Ui,
  game: Parameters<typeof describeLength>[0],
): string {
  return `${describeLength(isScripted ? { timeline: game.timeline } : game)}.`;
}
