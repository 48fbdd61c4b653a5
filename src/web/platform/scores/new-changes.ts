// Turning entries into changes for the outbox.
import { ENTRIES_A_CHANGE, type Change } from '../../../scores/changes.js';
import { digest } from '../../../scores/digest.js';
import type { ScoreEntry } from '../../../scores/entry.js';

/** The change that records a game. A game that offers its result again gives the same change. */
export function resultChange(entries: readonly ScoreEntry[]): Change {
  return { id: `result-${digest(JSON.stringify(entries))}`, action: 'put', entries };
}

/** Changes for something the user has just asked for, each small enough to send. */
export function freshChanges(action: Change['action'], entries: readonly ScoreEntry[]): Change[] {
  return Array.from({ length: Math.ceil(entries.length / ENTRIES_A_CHANGE) }, (_, index) => ({
    // `randomUUID` is missing on a static host without HTTPS.
    id: crypto.getRandomValues(new Uint32Array(3)).join('-'),
    action,
    entries: entries.slice(index * ENTRIES_A_CHANGE, (index + 1) * ENTRIES_A_CHANGE),
  }));
}
