// Fields and moves as a short link. It has only letters and digits, which no messenger formats.
import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.js';
import * as say from '../../messages/compiled/links.js';
import { digest } from '../../scores/digest.js';
import { readLink, writeLink, type LinkFormat } from './codec.js';

const CHECK_LENGTH = 6;
export const MAX_LINK_MOVES = 50_000;
/** Two games of that length, with room for their fields. */
const MAX_PACKED_LENGTH = 64_000;

export const DAMAGED_LINK = fail('damaged', say.damaged);
export const TOO_MANY_MOVES = fail('too-large', say.tooManyMoves({ count: MAX_LINK_MOVES }));

const FORMAT = {
  field: 'd',
  maxLength: MAX_PACKED_LENGTH,
  tooLarge: TOO_MANY_MOVES,
  damaged: DAMAGED_LINK,
};

export interface Packing<Fields> extends Pick<LinkFormat, 'path' | 'game'> {
  /** Every letter that a move may be. */
  readonly letters: string;
  readonly schema: v.GenericSchema<unknown, Fields>;
}

export interface Packed<Fields> {
  readonly fields: Fields;
  readonly moves: string;
}

const movesAByte = (letters: string): number => Math.floor(8 / Math.log2(letters.length));
const checkOf = ({ path, game = '' }: Packing<unknown>, body: string): string =>
  digest(path + game + body).slice(0, CHECK_LENGTH);

/** The route `#PATH?v=1&d=…`: JSON of the number of moves and the fields, a zero, and the moves. */
export function pack<Fields>(packing: Packing<Fields>, { fields, moves }: Packed<Fields>): string {
  const { letters } = packing;
  const bytes = [...new TextEncoder().encode(JSON.stringify([moves.length, fields])), 0];
  const each = movesAByte(letters);
  for (let at = 0; at < moves.length; at += each) {
    const digits = Array.from(moves.slice(at, at + each), (move) => letters.indexOf(move));
    bytes.push(digits.reduceRight((sum, digit) => sum * letters.length + digit));
  }
  const body = toBase32(Uint8Array.from(bytes), { padding: false }).toLowerCase();
  return writeLink({ ...FORMAT, ...packing }, body + checkOf(packing, body));
}

function unpackBody<Fields>({ letters, schema }: Packing<Fields>, body: string): Packed<Fields> {
  const bytes = fromBase32(body);
  const end = bytes.indexOf(0);
  const head: unknown = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const [count, fields] = v.parse(v.tuple([v.number(), schema]), head);
  const each = movesAByte(letters);
  const moves = Array.from(bytes.subarray(end + 1), (byte) =>
    Array.from({ length: each }, (_, place) =>
      letters.charAt(Math.floor(byte / letters.length ** place) % letters.length),
    ).join(''),
  );
  v.parse(v.literal(moves.length), Math.ceil(count / each));
  return { fields, moves: moves.join('').slice(0, count) };
}

/** Reads the query of a route from `pack`. The moves are letters, but may not be legal. */
export function unpack<Fields>(packing: Packing<Fields>, query: string): Result<Packed<Fields>> {
  const payload = readLink({ ...FORMAT, ...packing }, query);
  if (!payload.ok) return payload;
  const packed = payload.value.toLowerCase();
  const body = packed.slice(0, -CHECK_LENGTH);
  if (packed !== body + checkOf(packing, body)) return DAMAGED_LINK;
  try {
    return ok(unpackBody(packing, body));
  } catch {
    return DAMAGED_LINK;
  }
}
