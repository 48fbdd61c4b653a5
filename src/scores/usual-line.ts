// Reading a line of `scores.txt` in the form that tiltsow writes, which nearly all lines have.
// One match in place reads a large file much faster than splitting it and checking each field.
import { UTC_TIME, VARIANT } from './check.js';
import type { ScoreEntry } from './entry.js';
import { checkName } from './name.js';

const unanchored = ({ source }: RegExp): string => source.slice(1, -1);

/** Narrower than what `checkEntry` allows, never wider. */
const FIELDS = [
  '(2048|mancala)',
  `(${unanchored(VARIANT)})`,
  '([^\\t\\n]+)',
  '(\\d{1,15})',
  '([a-z]{0,40})',
  '(yes|no)',
  `(${unanchored(UTC_TIME)})(?<=\\.\\d{3}Z)`,
  '([!-~]{1,200})',
];
const USUAL_LINE = new RegExp(`${FIELDS.join('\\t')}\\n`, 'y');

/** The entry on the line from `start` to the next `\n`, or undefined if it needs a closer look. */
export function usualEntryAt(text: string, start: number): ScoreEntry | undefined {
  USUAL_LINE.lastIndex = start;
  const fields = USUAL_LINE.exec(text);
  const name = fields && checkName(fields[3]!);
  if (!fields || !name?.ok) return undefined;
  return {
    game: fields[1] === '2048' ? '2048' : 'mancala',
    variant: fields[2]!,
    name: name.value,
    score: Number(fields[4]),
    level: fields[5]!,
    assisted: fields[6] === 'yes',
    date: fields[7]!,
    id: fields[8]!,
  };
}
