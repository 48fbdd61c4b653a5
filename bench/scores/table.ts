// A large scores file to measure with.
import { digest } from '../../src/scores/digest.js';
import { entryId, type ScoreEntry } from '../../src/scores/entry.js';
import { formatScores } from '../../src/scores/text-format.js';

const NAMES = ['Ada', 'Zoë', "O'Neil, Jr.", '李明', 'Зоя', 'ليلى', 'Sam 🎲'];
const START = Date.UTC(2026, 0, 1);

function entryAt(index: number): ScoreEntry {
  const hash = digest(String(index));
  return {
    game: '2048',
    variant: '4x4',
    name: `${NAMES[index % NAMES.length]} ${index}`,
    score: 4 * (parseInt(hash.slice(0, 8), 16) % 50_000),
    level: '',
    assisted: index % 5 === 0,
    date: new Date(START + index * 60_000).toISOString(),
    id: entryId(hash, 'solo'),
  };
}

/** The hardest case: one ranking holds every entry, in no order, and no two names are alike. */
export function largeScoresFile(count: number): string {
  const entries = Array.from({ length: count }, (_, index) => entryAt(index));
  return formatScores({
    table: new Map(entries.map((entry) => [entry.id, entry])),
    unreadable: [],
  });
}
