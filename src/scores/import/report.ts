// What an import did, in words.
import * as say from '../../messages/compiled/import-report.js';
import type { PutCounts } from '../table.js';

/** `summaries` are the lines of the totals and averages that were passed over. */
export function describeImport(counts: PutCounts, summaries: readonly number[]): string {
  return say.imported({ ...counts, summaries: summaries.length, line: summaries[0] ?? 0 });
}
