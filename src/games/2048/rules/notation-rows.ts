// Cuts a board file into rows of cells, however it was typed, printed or exported.
import * as say from '../../../messages/compiled/notation-2048.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { quote } from '../../../core/text.js';
import { isTile } from './grid.js';
import { JAVA_CELL_WIDTH } from './print.js';

/** One line of a file, or one inner array. A word is empty where two separators meet. */
export interface TextRow {
  readonly line: number;
  /** What a message calls the line, where the text is no file. */
  readonly place?: Place['place'];
  readonly words: readonly string[];
  /** People also use runs of tabs to align columns. Spaces count as tabs. */
  readonly separator: 'tab' | 'comma' | 'wall';
}

interface Place {
  readonly place: 'line' | 'row';
  readonly line: string;
}

/** Where a row is, as the parameters of a message. */
export function placeOf({ place = 'line', line }: TextRow): Place {
  return { place, line: String(line) };
}

// The last three digits of these tiles are never a tile, so `2,048` cannot be two cells.
function groupedTiles(separator: string): RegExp {
  const tiles = Array.from({ length: 44 }, (_, index) =>
    String(2 ** (53 - index)).replace(/\B(?=(?:\d{3})+$)/g, separator),
  );
  return new RegExp(`(?<!\\d)(?:${tiles.join('|')})(?!\\d)`, 'g');
}
// Made on first use.
let grouped: RegExp | undefined;
let groupedBySpaces: RegExp | undefined;

const COMMENTS = /\/\*[^]*?(?:\*\/|$)|(?:\/\/|#(?!\S)).*/g;
const RULER = /^[\s|+:=\u2500-\u257f-]*$/;
const RULER_RUN = /---|===|\+-|[─━═]/;
const ROW_LABEL = /^\s*(?:>+ |row ?\d+ ?:)/i;
// oxlint-disable-next-line no-control-regex -- copied from a terminal
const COLOUR_CODES = /\x1b\[[\d;]*m/g;
/** What pads a number to the width of its cell, or points out the newest tile. */
const MARK = '[_.·*^~`<>«»‹›→←►◄▶◀•★]';
/** A cell between a pair of marks, which may be padded: `[  2]`, `( )`, `> 2 <`. */
const ENCLOSED_CELL = new RegExp(
  String.raw`(?<!\p{L})[[({] *([^\s,;|()[\]{}]*) *[\])}]|(?<!${MARK})> *(\d+) *<(?!${MARK})`,
  'gu',
);
/** A number with marks on either side. A pointer may stand a little apart. */
const MARKED_NUMBER = new RegExp(
  `(?<![^\\s,;|])(?:[>»›→►▶]{1,3} +)?${MARK}*(\\d+)${MARK}*(?: +[<«‹←◄◀]{1,3})?(?![^\\s,;|])`,
  'g',
);
/** Nine numbers or more in one pair of brackets, perhaps assigned, perhaps over several lines. */
const FLAT_ARRAY = /^(?:.*=)? *[[{]((?:\s*\d+ *,){8,}\s*\d+)[\s,]*[\]}];?/gm;

function withoutMarks(row: string): string {
  return row
    .replace(ENCLOSED_CELL, (_, inner?: string, pointed?: string) => ` ${inner || pointed || '_'} `)
    .replace(MARKED_NUMBER, '$1');
}

function wordsOf(text: string): Omit<TextRow, 'line'> {
  const joinDigits = (tile: string): string => tile.replace(/\D/g, '');
  grouped ??= groupedTiles("[,.'’\\u00a0\\u202f]");
  groupedBySpaces ??= groupedTiles(' ');
  let row = text.replace(grouped, joinDigits);
  if (/[,;\t|]/.test(row)) row = row.replace(groupedBySpaces, joinDigits);
  // The course's own `print` leaves no gap after a five-digit tile.
  else if (row.length % JAVA_CELL_WIDTH === 0) {
    row = row.replace(/(?<!\S)(?:16384|32768|65536)+(?=[\d*-]\S{0,4}(?!\S))/g, (run) =>
      run.replace(/.{5}/g, '$& '),
    );
  }
  row = row.replace(/"(\d+),0+"/g, '$1').replace(/["'“”‘’]/g, '');
  row = withoutMarks(row);
  const isWalled = /^\s*\|.*\|\s*$/.test(row);
  if (row.includes('|')) row = row.trim().replace(/^\||\|$/g, '');
  // Beside semicolons or tabs, a comma may be a decimal comma.
  if (/[;\t]/.test(row)) row = row.replace(/(?<![\d,])(\d+),0+(?=\s*(?:[;\t]|$))/g, '$1');
  const separator = /[,;|]/.test(row) ? /[,;|]/ : '\t';
  return {
    words: row.split(separator).flatMap((field) => field.trim().split(/\s+/)),
    separator: isWalled ? 'wall' : separator === '\t' ? 'tab' : 'comma',
  };
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

function arrayRows(text: string, start: number): Result<TextRow[]> {
  const rows: TextRow[] = [];
  const nextRow = /[\s,]*(?:[[{]([^[\]{}]*)[\]}]|([\]}])|([^]?))/y;
  let line = lineAt(text, start);
  for (let offset = start + 1; ; offset = nextRow.lastIndex) {
    nextRow.lastIndex = offset;
    const [matched, cells, close] = nextRow.exec(text)!;
    const lineOfRow = line + lineAt(matched, matched.search(/[^\s,]|$/)) - 1;
    line += lineAt(matched, matched.length) - 1;
    if (cells !== undefined) {
      rows.push({ line: lineOfRow, ...wordsOf(cells.replace(/[\n\t]/g, ' ').trim()) });
    } else if (close !== undefined) {
      const second = text.slice(nextRow.lastIndex).search(/[[{]\s*[[{]/);
      if (second < 0 || /"grid"\s*:\s*$/.test(text.slice(0, start))) return ok(rows);
      const where = lineAt(text, nextRow.lastIndex + second);
      return fail('two-boards', say.secondBoard({ line: String(where) }));
    } else {
      const rest = text.slice(nextRow.lastIndex - 1).split('\n', 1)[0]!;
      const where = { line: String(lineOfRow), text: quote(rest) };
      const isClosed = /[\]}]/.test(text.slice(offset));
      return fail('bad-array', isClosed ? say.notARow(where) : say.arrayCutShort(where));
    }
  }
}

/** A whole board may be one line: `0 2 / 4 0`, or `0 2; 4 0` as in MATLAB. */
function rowsInLine(line: string): string[] {
  if (/\p{L}/u.test(line)) return [line];
  const pieces = line.split(/[/;]/);
  const isSquare = pieces.every((piece) => piece.trim().split(/\s+/).length === pieces.length);
  return isSquare ? pieces : line.split(' / ');
}

function lineRows(text: string): TextRow[] {
  const joined = text.replace(
    FLAT_ARRAY,
    (array, cells: string) => `[${cells.replace(/\s/g, '')}]${array.replace(/[^\n]/g, '')}`,
  );
  return joined.split('\n').flatMap((labelled, index) => {
    const content = labelled.replace(ROW_LABEL, '');
    if (/^ *(?:[_.]{3,} *)?$/.test(content) || (RULER.test(content) && RULER_RUN.test(content)))
      return [];
    // A row may be an array of its own.
    const bare = /^\s*[[{(]([^[\]{}()]*)[\]})][\s,;]*$/.exec(content)?.[1] ?? content;
    return rowsInLine(bare).map((row) => ({ line: index + 1, ...wordsOf(row) }));
  });
}

/** The rows of a board file, titles included. Of an array of arrays, only its rows. */
export function textRows(file: string): Result<TextRow[]> {
  if (['PK\x03\x04', '{\\rtf', '%PDF'].some((mark) => file.startsWith(mark))) {
    return fail('not-text', say.notText);
  }
  const text = file
    .replace(COLOUR_CODES, '')
    // Characters that show as nothing, such as DOS's end of file.
    .replace(/\ufeff|\u200b|\p{Cc}/gu, (mark) => (/[\t\n\r]/.test(mark) ? mark : ''))
    .replace(/\r\n|[\r\u2028\u2029]/g, '\n')
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(COMMENTS, (comment) => comment.replace(/[^\n]/g, ''))
    .replace(/new +(?:int|long|Integer) *\[ *\](?! *\[)/g, '')
    .replace(/[│┃║]/g, '|');
  const named = /"grid"\s*:\s*(?=\[)/.exec(text);
  const start = named ? named.index + named[0].length : text.search(/\[\s*\[|\{\s*\{/);
  return start < 0 ? ok(lineRows(text)) : arrayRows(text, start);
}

const EMPTY_MARK = /^(?:[-–—−]|[_.·]+|--|\*\*|null|None)?$/;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;

/** The value of a word, or undefined if it is no cell. */
export type CellReader = (word: string) => number | undefined;

/** Any number, and 0 for an empty cell. */
export function numberOf(word: string): number | undefined {
  if (EMPTY_MARK.test(word)) return 0;
  return NUMBER.test(word) ? Number(word) || 0 : undefined;
}

/** A tile, and 0 for an empty cell. */
export function tileOf(word: string): number | undefined {
  const value = numberOf(word);
  if (!value) return value;
  // Past 2^53 a number near a tile would round to it.
  return isTile(value) && (!/^\d+$/.test(word) || BigInt(word) === BigInt(value))
    ? value
    : undefined;
}

export const isText = (row: TextRow): boolean =>
  row.words.some((word) => numberOf(word) === undefined);
export const isBlank = (row: TextRow): boolean => row.words.every((word) => word === '');
export const isFilled = (row: TextRow): boolean => !isText(row) && !isBlank(row);
export const written = (row: TextRow): string[] => row.words.filter((word) => word !== '');
