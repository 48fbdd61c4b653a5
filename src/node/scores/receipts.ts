// Applying the API's changes exactly once. A program that missed the answer sends a change again,
// and by then its entry may have been deleted or replaced; a receipt keeps it from coming back.
import { join } from 'node:path';
import * as v from 'valibot';
import { documentText, parseDocument, plainDocument } from '../../core/document.js';
import { unwrap } from '../../core/result.js';
import { applyChanges, type Change } from '../../scores/changes.js';
import { readFileIfAny, updateFile, writeFileSafely } from '../files.js';
import { dataFolder } from '../paths.js';
import { editScores } from './store.js';

const RECEIPTS_KEPT = 10_000;
const RECEIPTS = plainDocument(
  'file of score receipts',
  v.object({ applied: v.array(v.string()) }),
);

async function readReceipts(file: string): Promise<string[]> {
  const bytes = await readFileIfAny(file);
  if (!bytes) return [];
  const receipts = parseDocument(RECEIPTS, bytes.toString());
  if (receipts.ok || receipts.error.code !== 'damaged') return unwrap(receipts).applied;
  // Damaged receipts must not stop new scores: at worst a resent change is applied again.
  await writeFileSafely(file.replace(/json$/, `damaged-${Date.now()}.json`), bytes);
  return [];
}

/** Applies to `scores.txt` those changes that have not been applied before. */
export function applyOnce(changes: readonly Change[]): Promise<void> {
  const file = join(dataFolder(), 'scores-receipts.json');
  return updateFile(file, async () => {
    const applied = new Set(await readReceipts(file));
    const fresh = changes.filter(({ id }) => !applied.has(id) && applied.add(id));
    if (fresh.length === 0) return undefined;
    // The scores go first: a crash between the two files then repeats a change, not loses it.
    await editScores((table) => {
      applyChanges(table, fresh);
      return true;
    });
    return documentText(RECEIPTS, { applied: [...applied].slice(-RECEIPTS_KEPT) });
  });
}
