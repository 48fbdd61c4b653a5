// Board files: reading a grid as people really save it, and writing one plainly.
import { fail, ok, type Result } from '../../core/result.js';
import { counted, quote } from '../../core/text.js';
import { isTile, MAX_SIZE, MIN_SIZE, type Grid } from './grid.js';
import { textRows, type TextRow } from './notation-rows.js';
import { tileText } from './print.js';

/** The largest board file. */
export const MAX_BOARD_BYTES = 64 * 2 ** 10;

const EMPTY_MARK = /^(?:[-–—−.·_]|--|\*\*|null|None)?$/;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const SIZES = `from ${MIN_SIZE}×${MIN_SIZE} to ${MAX_SIZE}×${MAX_SIZE}`;

const isCell = (word: string): boolean => EMPTY_MARK.test(word) || NUMBER.test(word);
const isText = (row: TextRow): boolean => !row.words.every(isCell);
const isBlank = (row: TextRow): boolean => row.words.every((word) => word === '');
const written = (row: TextRow): string[] => row.words.filter((word) => word !== '');
const isSquare = (rows: readonly TextRow[]): boolean =>
  rows.length > 0 && rows.every((row) => row.words.length === rows.length);

/** The value of a cell, or undefined for a word that is neither empty nor a tile. */
function valueOf(word: string): number | undefined {
  if (EMPTY_MARK.test(word)) return 0;
  const value = NUMBER.test(word) ? Number(word) : NaN;
  if (value === 0) return 0;
  // Past 2^53 a number near a tile would round to it.
  const isExact = !/^\d+$/.test(word) || (isTile(value) && BigInt(word) === BigInt(value));
  return isTile(value) && isExact ? value : undefined;
}

function firstWrongCell(rows: readonly TextRow[]): Result<never> | undefined {
  for (const { line, words } of rows) {
    const wrong = words.find((word) => valueOf(word) === undefined);
    if (wrong === undefined) continue;
    return fail(
      'bad-tile',
      `Line ${line}: ${quote(wrong)} is not a tile. A cell is 0, or a power of two from 2 up.`,
    );
  }
  return undefined;
}

function writesEmptyCells(rows: readonly TextRow[]): boolean {
  return rows.some((row) => written(row).some((word) => valueOf(word) === 0));
}

/** The rows without their blanks, unless blanks stand in different places and so are cells. */
function withoutBlanks(rows: readonly TextRow[]): TextRow[] {
  const layouts = rows.map(({ words }) => words.map((word) => (word ? 'x' : ' ')).join(''));
  const isPadding =
    new Set(layouts.map((layout) => layout.trimEnd())).size === 1 ||
    (rows.every((row) => row.isTabbed) && writesEmptyCells(rows));
  return isPadding ? rows.map((row) => ({ ...row, words: written(row) })) : [];
}

/** The rows without a separator that ends every one of them. */
function withoutLastBlank(rows: readonly TextRow[]): TextRow[] {
  if (!rows.every(({ words }) => words.at(-1) === '')) return [];
  return rows.map((row) => ({ ...row, words: row.words.slice(0, -1) }));
}

/** The rows without spare blank ones above and below, if only one choice of them makes a square. */
function withoutMargins(rows: readonly TextRow[]): TextRow[] {
  const first = rows.findIndex((row) => !isBlank(row));
  if (first < 0 || writesEmptyCells(rows)) return [];
  const size = rows[first]!.words.length;
  const earliest = Math.max(0, rows.findLastIndex((row) => !isBlank(row)) + 1 - size);
  const latest = Math.min(first, rows.length - size);
  return earliest === latest ? rows.slice(earliest, earliest + size) : [];
}

/** A blank is an empty cell or mere padding; the reading that makes a square tells which. */
function squareOf(all: readonly TextRow[]): readonly TextRow[] | undefined {
  const filled = all.filter((row) => !isBlank(row));
  const separated = all.filter((row) => !isBlank(row) || row.words.length > 1);
  return [
    separated,
    filled,
    withoutLastBlank(separated),
    withoutMargins(separated),
    withoutBlanks(filled),
    withoutLastBlank(filled),
  ].find(isSquare);
}

function commonestLength(rows: readonly TextRow[]): number {
  const counts = new Map<number, number>();
  for (const { words } of rows) counts.set(words.length, (counts.get(words.length) ?? 0) + 1);
  // In a tie, the length that would make a square is the one that was meant.
  const weight = ([length, count]: [number, number]): number =>
    count + (length === rows.length ? 0.5 : 0);
  return [...counts].reduce((best, next) => (weight(next) > weight(best) ? next : best))[0];
}

function shapeFailure(all: readonly TextRow[]): Result<never> {
  const filled = all.filter((row) => !isBlank(row));
  const rows = filled.length > 0 ? filled : all;
  const width = commonestLength(rows);
  const ragged = rows.find((row) => row.words.length !== width);
  if (ragged) {
    const cells = counted(ragged.words.length, 'cell');
    return fail('ragged-row', `Line ${ragged.line} has ${cells}, but other rows have ${width}.`);
  }
  const { line } = rows[width] ?? all.at(-1)!;
  const shape = `${counted(rows.length, 'row')} of ${counted(width, 'cell')}`;
  const advice = rows.length < all.length ? ' Write 0 in the cells of an empty row.' : '';
  return fail(
    'not-square',
    `Line ${line}: the board has ${shape}, but a board is square, ${SIZES}.${advice}`,
  );
}

/** True for a line of text that is more likely a row with a slip in it than a caption. */
function isMistypedRow(row: TextRow, width: number): boolean {
  const cells = written(row).filter((word) => valueOf(word) !== undefined);
  return row.words.length >= width && cells.length >= written(row).length / 2;
}

/** True for 0, 1, 2… or 1, 2, 3…, which no row or column of tiles can be. */
function isCounting(words: readonly (string | undefined)[]): boolean {
  const first = words[0] === '0' ? 0 : 1;
  return words.length > 2 && words.every((word, index) => word === `${first + index}`);
}

/** The board within the numbers that a spreadsheet or a data frame puts on its columns and rows. */
function withoutNumbering(all: readonly TextRow[]): readonly TextRow[] | undefined {
  const rows = isCounting(written(all[0]!)) ? all.slice(1) : all;
  const isNumbered = isCounting(rows.map(({ words }) => words[0]));
  if (isNumbered) return squareOf(rows.map((row) => ({ ...row, words: row.words.slice(1) })));
  return rows === all ? undefined : squareOf(rows);
}

/** Numbers above a board are a title only if they are the game's name or the board's size. */
function withoutNumericTitle(rows: readonly TextRow[]): readonly TextRow[] | undefined {
  const square = squareOf(rows.slice(1)) ?? [];
  const size = square.length;
  const titles = ['2048', `${size}`, size > 2 && `${size} ${size}`];
  return size > 1 && titles.includes(written(rows[0]!).join(' ')) ? square : undefined;
}

/** Leaves out the titles above a board and the notes below it. */
function boardOf(rows: readonly TextRow[]): Result<readonly TextRow[]> {
  const isFilled = (row: TextRow): boolean => !isText(row) && !isBlank(row);
  const anchor = rows.some(isFilled) ? isFilled : isBlank;
  const [first, last] = [rows.findIndex(anchor), rows.findLastIndex(anchor)];
  if (first < 0) {
    const mistyped = rows.filter((row) => isMistypedRow(row, row.words.length));
    return (
      firstWrongCell(mistyped) ??
      fail('no-board', 'There is no board here. Write one row a line, such as "0 2 2 4".')
    );
  }
  const start = rows.slice(0, first).findLastIndex(isText) + 1;
  const notes = rows.findIndex((row, index) => index > last && isText(row));
  const body = rows.slice(start, notes < 0 ? undefined : notes);
  const width = commonestLength(body);
  const mistyped = (row?: TextRow): TextRow[] => (row && isMistypedRow(row, width) ? [row] : []);

  const square = withoutNumbering(body) ?? squareOf(body) ?? withoutNumericTitle(body);
  if (square)
    return firstWrongCell([...square, ...(width > 2 ? mistyped(rows[notes]) : [])]) ?? ok(square);
  return (
    firstWrongCell([...mistyped(rows[start - 1]), ...body, ...mistyped(rows[notes])]) ??
    shapeFailure(body)
  );
}

/** Reads a board file. A failure names the line and the cause. */
export function parseGrid(text: string): Result<Grid> {
  if (text.length > MAX_BOARD_BYTES || new TextEncoder().encode(text).length > MAX_BOARD_BYTES) {
    return fail('too-large', `The board is over the limit of ${MAX_BOARD_BYTES / 2 ** 10} KB.`);
  }
  const rows = textRows(text);
  const board = rows.ok ? boardOf(rows.value) : rows;
  if (!board.ok) return board;
  const size = board.value.length;
  if (size < MIN_SIZE || size > MAX_SIZE) {
    const { line } = board.value[0]!;
    return fail('bad-size', `Line ${line}: the board is ${size}×${size}; the limit is ${SIZES}.`);
  }
  return ok(board.value.map(({ words }) => words.map((word) => valueOf(word)!)));
}

/** A grid as a plain board file: a row a line, numbers separated by spaces. */
export function formatGrid(grid: Grid): string {
  return grid.map((tiles) => `${tiles.map(tileText).join(' ')}\n`).join('');
}
