// Telling the totals and averages under a table from players who happen to have such names.
import { cellOf } from './header.js';
import type { Sheet } from './lists.js';
import { keyword, readScore } from './values.js';

const SUM = /^(?:(?:grand )?totals?|sum)(?: score| points)?:?$/;
const MEAN = /^(?:average|avg|mean)(?: score| points)?:?$/;
/** These count only next to a sum or a mean that proves the others right: Max is a name. */
const OTHER = /^(?:median|count|max(?:imum)?|min(?:imum)?|highest|lowest|best)(?: score)?:?$/;
const MOST_SUMMARIES = 10;

/** How many of the last rows sum up the others. */
export function countSummaries({ header, rows }: Sheet): number {
  const labelAt = (index: number): string => keyword(rows[index]?.cells.find(Boolean) ?? '');
  const scoreAt = (index: number): number => {
    const cell = cellOf(header, rows[index]!, 'score');
    return Number(String(readScore(cell)).replace(',', '.'));
  };
  const couldBeOne = (index: number): boolean =>
    [SUM, MEAN, OTHER].some((kind) => kind.test(labelAt(index))) &&
    !/\d/.test(cellOf(header, rows[index]!, 'date'));
  let start = rows.length;
  while (start > rows.length - MOST_SUMMARIES && couldBeOne(start - 1)) start--;

  // The players end where a later row adds them up, or has no name.
  for (; start < rows.length; start++) {
    const sum = rows.slice(0, start).reduce((total, _, index) => total + scoreAt(index), 0);
    const isProof = (index: number): boolean =>
      (SUM.test(labelAt(index)) && scoreAt(index) === sum) ||
      (MEAN.test(labelAt(index)) && Math.abs(scoreAt(index) - sum / start) < 1);
    const below = Array.from({ length: rows.length - start }, (_, offset) => start + offset);
    if (cellOf(header, rows[start]!, 'name') === '' || below.some(isProof)) break;
  }
  return rows.length - start;
}
