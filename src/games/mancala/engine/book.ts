// The opening book: solved positions of the default rules, and the text file that holds them.
//
//   tiltsow mancala book 1 ENTRIES CHECKSUM
//   444444444444 3 8
//
// A line is the twelve pits in base 36, the mover's first, then the best pit and the future gain.
import { fail, ok, type Result } from '../../../core/result.js';
import { opponentOf, pitHole, PITS, type Position } from '../rules/position.js';
import { DEFAULT_RULES, type Rules } from '../rules/rules.js';

const VERSION = 1;
const TITLE = `tiltsow mancala book ${VERSION}`;
const RADIX = 36;

export const BOOK_FILE = `engine/mancala-book-${VERSION}.txt`;

/** A best pit, and the future gain of the position with perfect play. */
export interface Solution {
  readonly pit: number;
  readonly gain: number;
}

/** Solutions by `bookKey`. */
export type Book = ReadonlyMap<string, Solution>;

/** What rules differ in, once a game has started. */
export function rulesKey({ mode, emptyCapture, leftovers }: Rules): string {
  return `${mode === 'capture' && emptyCapture ? 'empty-capture' : mode}-${leftovers}`;
}

export function isBookRules(rules: Rules): boolean {
  return rulesKey(rules) === rulesKey(DEFAULT_RULES);
}

/** A position's pits as the mover sees them. A pit of 36 or more makes a key that no book has. */
export function bookKey({ holes, turn }: Position): string {
  return [turn, opponentOf(turn)]
    .flatMap((side) => PITS.map((pit) => holes[pitHole(side, pit)]!.toString(RADIX)))
    .join('');
}

export function positionOfKey(key: string): Position {
  const pits = [...key].map((digit) => parseInt(digit, RADIX));
  return { holes: [...pits.slice(0, 6), 0, ...pits.slice(6), 0], turn: 'south' };
}

// 32-bit FNV-1a. A changed digit would otherwise pass for a proof.
function headerOf(lines: readonly string[]): string {
  let hash = 0x811c9dc5;
  for (const letter of lines.join()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return `${TITLE} ${lines.length} ${(hash >>> 0).toString(16)}`;
}

export function formatBook(book: Book): string {
  const lines = [...book].map(([key, { pit, gain }]) => `${key} ${pit} ${gain}`).sort();
  return `${[headerOf(lines), ...lines].join('\n')}\n`;
}

export function parseBook(text: string): Result<Book> {
  const [header = '', ...lines] = text.trim().split(/\r?\n/);
  if (!header.startsWith(`${TITLE} `)) {
    return fail('not-a-book', `The file is not a Mancala opening book of version ${VERSION}.`);
  }
  if (header !== headerOf(lines)) {
    return fail('damaged', 'The Mancala opening book is damaged: its checksum is wrong.');
  }
  const entries = lines.map((line): [string, Solution] => {
    const [key, pit, gain] = line.split(' ');
    return [key!, { pit: Number(pit), gain: Number(gain) }];
  });
  return ok(new Map(entries));
}
