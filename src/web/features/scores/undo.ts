// Deleting an entry, and taking that back with the message's button or with Ctrl+Z.
import { useEffect } from 'preact/hooks';
import { unwrap } from '../../../core/result.js';
import * as say from '../../../messages/compiled/scores.js';
import type { ScoreEntry } from '../../../scores/entry.js';
import { scoresService } from '../../platform/scores/store.js';
import { keyNameOf, useKeys } from '../../ui/keys.js';
import { announce, notify } from '../../ui/notices.js';
import { complain } from './hooks.js';

/** What has been deleted on this screen and not restored, oldest first. */
let deleted: readonly ScoreEntry[] = [];

async function restore(entry: ScoreEntry): Promise<void> {
  deleted = deleted.filter((other) => other !== entry);
  unwrap(await (await scoresService()).restore([entry]));
  notify({ topic: entry.id, text: say.restored(entry) });
}

export async function deleteWithUndo(entry: ScoreEntry): Promise<void> {
  await (await scoresService()).remove(entry);
  deleted = [...deleted, entry];
  const action = { label: say.undo, run: () => void restore(entry).catch(complain) };
  notify({ topic: entry.id, text: say.deleted(entry), action });
  announce(say.undoKey);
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
