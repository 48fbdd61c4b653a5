// Entries for tests of the scores.
import type { ScoreEntry } from '../src/scores/entry.js';
import { formatScores } from '../src/scores/text-format.js';

/** Names that have broken other programs' tables. */
export const AWKWARD_NAMES = ['<b>Al</b>', '=1+1', "O'Neil, Jr.", '"Q"', '李明', '👩‍🎨', 'Zoë'];

/** A 2048 entry, unless `fields` says otherwise. */
export function entry(name: string, score: number, fields: Partial<ScoreEntry> = {}): ScoreEntry {
  return {
    game: '2048',
    variant: fields.game === 'mancala' ? 'standard' : '4x4',
    name,
    score,
    level: '',
    assisted: false,
    date: '2026-01-31T10:00:00.000Z',
    id: `${Buffer.from(name).toString('hex').slice(0, 40)}-${score}:solo`,
    ...fields,
  };
}

/** The text of a scores file with these entries. */
export function scoresText(entries: readonly ScoreEntry[]): string {
  return formatScores({ table: new Map(entries.map((one) => [one.id, one])), unreadable: [] });
}
