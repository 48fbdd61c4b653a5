// Applying browsers' changes exactly once. A browser that missed the answer sends a change again,
// and by then its entry may have been deleted or replaced; a receipt keeps it from coming back.
import { join } from 'node:path';
import * as v from 'valibot';
import { unwrap } from '../../core/result.js';
import { parseStored } from '../../core/stored.js';
import { applyChanges, type Change } from '../../scores/changes.js';
import { readFileIfAny, updateFile } from '../files.js';
import { dataFolder } from '../paths.js';
import { editScores } from './store.js';

const RECEIPTS_KEPT = 10_000;
const RECEIPTS_SCHEMA = v.object({ format: v.literal(1), applied: v.array(v.string()) });

async function readReceipts(file: string): Promise<string[]> {
  const text = (await readFileIfAny(file))?.toString() ?? '';
  const receipts = parseStored(RECEIPTS_SCHEMA, text, 'file of score receipts');
  // Damaged receipts must not stop new scores: at worst a resent change is applied again.
  return !receipts.ok && receipts.error.code === 'damaged' ? [] : unwrap(receipts).applied;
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
    return JSON.stringify({ format: 1, applied: [...applied].slice(-RECEIPTS_KEPT) });
  });
}
