// The replays of 2048verse: `ROWSxCOLS-MODE_`, then three base-128 digits for each new tile.
//
//   bits   20…13   12…10    9…7   6…4      3…2         1…0
//          count   bucket   row   column   a 4 or not  tilt
import * as say from '../../../messages/compiled/replay-2048.js';
import { MAX_RECORD_MOVES } from '../../../core/record.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { quote } from '../../../core/text.js';
import { GAME_2048 } from './game.js';
import { MIN_SIZE, OPENING_TILES } from './grid.js';
import { formatNewTile, type NewTile } from './spawn.js';
import { playedMoves } from './played-moves.js';
import { replay2048, TILES_FORMAT, type Record2048 } from './record.js';

const HEADER = /^(\d+)[x×](\d+)-[^_]*_/;
const OLD_HEADER = 'replay';
const LARGEST_SIZE = 8;
const TILTS = 'UDLR';
const ENTRY_DIGITS = 3;

const span = (first: string, last: string): string[] =>
  Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, step) =>
    String.fromCharCode(first.charCodeAt(0) + step),
  );
const DIGITS = [
  ...span('0', '9'),
  ...span('a', 'z'),
  ...span('A', 'Z'),
  ...span('À', 'ÿ'),
  '¤',
  '¾',
];
const DIGIT_VALUES = new Map(DIGITS.map((digit, value) => [digit, value]));

/** A time is a bucket's offset, and a count of its steps, in milliseconds. */
const STEPS = [1, 3, 12, 48, 192, 768, 3072, 12_288];
const OFFSETS = [0, 256, 1024, 4096, 16_384, 65_536, 266_734, 1_053_166];
const UNKNOWN_TIME = (255 << 3) | 7;

function timeOf(bits: number): number | null {
  return bits === UNKNOWN_TIME ? null : OFFSETS[bits & 7]! + STEPS[bits & 7]! * (bits >> 3);
}

function bitsOfTime(time: number | null | undefined): number {
  if (time === null || time === undefined) return UNKNOWN_TIME;
  const bucket = OFFSETS.findLastIndex((offset) => offset <= time);
  const count = Math.floor((time - OFFSETS[bucket]!) / STEPS[bucket]!);
  return (Math.min(count, bucket === 7 ? 254 : 255) << 3) | bucket;
}

/** True for text that is meant as a replay, in either of the site's formats. */
export function isVerseReplay(text: string): boolean {
  const start = text.trimStart();
  return HEADER.test(start) || start.startsWith(OLD_HEADER);
}

/** Reads the format; only a replay of the record checks the moves. */
export function parseVerseReplay(pasted: string): Result<Record2048> {
  // Mail folds lines, and some clipboards take accents off their letters.
  const text = pasted.normalize().replace(/\s+/g, '');
  const [header, rows, columns] = HEADER.exec(text) ?? [];
  if (header === undefined) return fail('old-replay', say.olderFormat);
  const size = Number(rows);
  if (rows !== columns)
    return fail('not-square', say.notSquare({ rows: rows!, columns: columns! }));
  if (size < MIN_SIZE || size > LARGEST_SIZE)
    return fail(
      'damaged',
      say.badSize({ least: MIN_SIZE, most: LARGEST_SIZE, rows: quote(rows!) }),
    );
  const body = text.slice(header.length);
  const entries = Math.max(OPENING_TILES, Math.ceil(body.length / ENTRY_DIGITS));
  if (entries - OPENING_TILES > MAX_RECORD_MOVES)
    return fail('too-large', say.tooLong({ moves: MAX_RECORD_MOVES }));

  const tiles: string[] = [];
  const times: (number | null)[] = [];
  let moves = '';
  for (let entry = 0; entry < entries; entry++) {
    // The opening tiles count as move 0.
    const move = Math.max(0, entry - OPENING_TILES + 1);
    const digits = body.slice(ENTRY_DIGITS * entry, ENTRY_DIGITS * (entry + 1)).split('');
    const stray = digits.find((digit) => !DIGIT_VALUES.has(digit));
    if (stray !== undefined)
      return fail('damaged', say.strayCharacter({ move, character: quote(stray) }));
    if (digits.length < ENTRY_DIGITS) return fail('damaged', say.cutShort({ move }));
    const bits = digits.reduce((sum, digit) => (sum << 7) | DIGIT_VALUES.get(digit)!, 0);
    if (bits & 8) return fail('damaged', say.badTile({ move }));
    if (entry >= OPENING_TILES) moves += TILTS[bits & 3];
    const at = { row: (bits >> 7) & 7, col: (bits >> 4) & 7 };
    tiles.push(formatNewTile({ at, value: bits & 4 ? 4 : 2 }));
    times.push(timeOf(bits >> 10));
  }
  return ok({
    format: TILES_FORMAT,
    game: '2048',
    rules: { size },
    moves,
    tiles: tiles.join(' '),
    times,
  });
}

function entryOf({ at, value }: NewTile, tilt: number, time: number | null | undefined): string {
  const bits = (bitsOfTime(time) << 10) | (at.row << 7) | (at.col << 4) | (value & 4) | tilt;
  return DIGITS[bits >> 14]! + DIGITS[(bits >> 7) & 127]! + DIGITS[bits & 127]!;
}

export function formatVerseReplay(record: Record2048): Result<string> {
  const timeline = replay2048(record);
  if (!timeline.ok) return timeline;
  const { grid, score } = timeline.value.start;
  if (grid.length > LARGEST_SIZE)
    return fail('too-large', say.boardTooLarge({ size: LARGEST_SIZE }));
  const opening = grid.flatMap((tiles, row) =>
    tiles.flatMap((value, col) => (value > 0 ? [{ at: { row, col }, value }] : [])),
  );
  if (opening.length !== OPENING_TILES || score > 0 || opening.some(({ value }) => value > 4))
    return fail('edited', say.edited);
  const times = [...(record.start ? [null, null] : []), ...(record.times ?? [])];
  const entries = opening.map((tile, index) => entryOf(tile, 0, times[index]));
  for (const { direction, spawn } of playedMoves(timeline.value))
    entries.push(
      entryOf(spawn, TILTS.indexOf(GAME_2048.letterOf(direction)), times[entries.length]),
    );
  return ok(`${grid.length}x${grid.length}-1_${entries.join('')}`);
}
