// Deleting an entry, and taking that back with the message's button or with Ctrl+Z.
import { useEffect } from 'preact/hooks';
import { unwrap } from '../../../core/result.js';
import { formatNumber } from '../../../messages/format.js';
import type { ScoreEntry } from '../../../scores/entry.js';
import { scoresService } from '../../platform/scores/store.js';
import { keyNameOf, useKeys } from '../../ui/keys.js';
import { announce, notify } from '../../ui/notices.js';
import { complain } from './hooks.js';

/** What has been deleted on this screen and not restored, oldest first. */
let deleted: readonly ScoreEntry[] = [];

function describe({ name, score }: ScoreEntry): string {
  return `${name}'s score of ${formatNumber(score)}`;
}

async function restore(entry: ScoreEntry): Promise<void> {
  deleted = deleted.filter((other) => other !== entry);
  unwrap(await (await scoresService()).restore([entry]));
  notify({ topic: entry.id, text: `Restored ${describe(entry)}.` });
}

export async function deleteWithUndo(entry: ScoreEntry): Promise<void> {
  await (await scoresService()).remove(entry);
  deleted = [...deleted, entry];
  const action = { label: 'Undo', run: () => void restore(entry).catch(complain) };
  notify({ topic: entry.id, text: `Deleted ${describe(entry)}.`, action });
  announce('Control Z brings it back.');
}

/**
 * Lets Ctrl+Z undo deletions, since reaching the message's button means tabbing through the whole
 * table.
 */
export function useUndoKey(): void {
  useEffect(() => () => void (deleted = []), []);
  useKeys((event) => {
    const { ctrlKey, metaKey, shiftKey } = event;
    const latest = deleted.at(-1);
    if (!latest || keyNameOf(event) !== 'z' || !(ctrlKey || metaKey) || shiftKey) return false;
    restore(latest).catch(complain);
    return true;
  });
}
