// Mancala positions as text: `4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s`.
import { fail, ok, type Result } from '../../../core/result.js';
import { capitalised, quote } from '../../../core/text.js';
import { MAX_STONES, SIDES, type Position, type Side } from './position.js';

const EXAMPLE = 'A position looks like "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s".';
const MAX_LENGTH = 1000;

function wordsOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

function parseSide(words: readonly string[], side: Side): Result<number[]> {
  const wrong = words.find((word) => !/^\d+$/.test(word));
  if (wrong !== undefined)
    return fail('bad-count', `${quote(wrong)} is not a number of stones. ${EXAMPLE}`);
  if (words.length !== 7) {
    return fail(
      'bad-side',
      `${capitalised(side)} needs 7 numbers, six pits and a store, but has ${words.length}. ${EXAMPLE}`,
    );
  }
  return ok(words.map(Number));
}

/** Reads South's pits and store, a slash, North's pits and store, then `s` or `n` to move. */
export function parsePosition(text: string): Result<Position> {
  if (text.length > MAX_LENGTH)
    return fail('too-long', `The text is over ${MAX_LENGTH} characters. ${EXAMPLE}`);
  const halves = text
    .trim()
    .replace(/^["']|["']$/g, '')
    .split('/');
  if (halves.length !== 2)
    return fail('bad-position', `The two sides need one "/" between them. ${EXAMPLE}`);
  const [southWords, northWords] = halves.map(wordsOf) as [string[], string[]];
  const mover = northWords.pop()?.toLowerCase();
  const turn = SIDES.find((side) => mover === side || mover === side[0]);
  if (!turn)
    return fail('bad-turn', `The position must end with the side to move, "s" or "n". ${EXAMPLE}`);
  const south = parseSide(southWords, 'south');
  if (!south.ok) return south;
  const north = parseSide(northWords, 'north');
  if (!north.ok) return north;
  const holes = [...south.value, ...north.value];
  const stones = holes.reduce((sum, count) => sum + count, 0);
  if (stones > MAX_STONES) {
    return fail(
      'too-many-stones',
      `The position has ${stones} stones; the limit is ${MAX_STONES}.`,
    );
  }
  return ok({ holes, turn });
}

export function formatPosition({ holes, turn }: Position): string {
  return `${holes.slice(0, 7).join(' ')} / ${holes.slice(7).join(' ')} ${turn.charAt(0)}`;
}
