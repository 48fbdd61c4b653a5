import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyCells, emptyGrid } from './grid.js';
import { formatGrid, MAX_BOARD_BYTES, parseGrid, parsePrintout } from './notation.js';
import { printedGrid } from './print.js';

const GRID = [
  [0, 2, 2048],
  [0, 0, 0],
  [4, 16, 0],
];

const ORIGINAL_SAVE = JSON.stringify({
  grid: {
    size: 3,
    cells: GRID.map((_, x) =>
      GRID.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
    ),
  },
  score: 36,
});

describe('the same board', () => {
  test.each([
    ['spaces', '0 2 2048\n0 0 0\n4 16 0\n'],
    ['ragged spacing', '  0   2 2048 \n0\u00a00 0\n4 16  0'],
    ['tabs', '0\t2\t2048\n0\t0\t0\n4\t16\t0'],
    ['tabs that align', '\t0\t\t2\t2048\n\t0\t0\t\t0\n\t4\t16\t0\t'],
    ['commas', '0,2,2048\n0, 0, 0\n4,16,0'],
    ['semicolons and decimal commas', 'sep=;\n0,0;2,0;2048,0\n0;0;0\n4,00;16;0'],
    ['CRLF and a byte-order mark', '\ufeff0 2 2048\r\n0 0 0\r\n4 16 0\r\n\x1a'],
    ['CR', '0 2 2048\r0 0 0\r4 16 0'],
    ['blank lines', '\n\n0 2 2048\n \n0 0 0\n\t\n4 16 0\n\n'],
    ['a title', 'Board 1 (after 2 moves)\n0 2 2048\n0 0 0\n4 16 0'],
    ['a title that is mostly tiles', 'Game - 2048\n0 2 2048\n0 0 0\n4 16 0'],
    ['a numbered title and an empty column', 'Board 2,,,\n,2,2048,\n,,,\n4,16,,'],
    ['the title 2048', '2048\n0 2 2048\n0 0 0\n4 16 0'],
    ['its size above', '3\n0 2 2048\n0 0 0\n4 16 0'],
    ['a spreadsheet’s title and spare rows', 'My board,,\n,,\n0,2,2048\n0,0,0\n4,16,0\n,,\n,,'],
    ['its rows and columns above', '3 3\n0 2 2048\n0 0 0\n4 16 0'],
    ['numbered columns', '1,2,3\n0,2,2048\n0,0,0\n4,16,0'],
    ['a data frame’s numbering', ',0,1,2\n0,0,2,2048\n1,0,0,0\n2,4,16,0'],
    ['a spreadsheet’s headings', '\tA\tB\tC\n1\t\t2\t2048\n2\t\t\t\n3\t4\t16\t'],
    ['labelled rows', 'Row 1: 0 2 2048\nRow 2: 0 0 0\nRow 3: 4 16 0'],
    ['a mail’s quoting', '> 0 2 2048\n> 0 0 0\n> 4 16 0'],
    ['colour codes', '0 \x1b[1;33m2\x1b[0m 2048\n0 0 0\n4 16 0'],
    ['a drawn table', '+--+--+\n| |2|2048|\n+--+--+\n| | | |\n+--+--+\n|4|16| |\n+--+--+'],
    ['Python’s None', '[[None, 2, 2048], [None, None, None], [4, 16, None]]'],
    ['MATLAB', '[0 2 2048; 0 0 0; 4 16 0]'],
    ['slashes without spaces', '0 2 2048/0 0 0/4 16 0'],
    ['a note below', '0 2 2048\n0 0 0\n4 16 0\nScore: 2070'],
    ['labelled numbers below', '0 2 2048\n0 0 0\n4 16 0\nScore: 2048 Moves: 128'],
    ['comments', '# input\n0 2 2048 // top\n0 0 0\n/* last\nrow */ 4 16 0'],
    ['dashes and dots', '- 2 2048\n. . .\n4 16 –'],
    ['nothing between commas', ',2,2048\n,,\n4,16,'],
    ['nothing between tabs', '\t2\t2048\n\t\t\n4\t16\t\n'],
    ['nothing between commas, under a title', 'Board,,\n,2,2048\n,,\n4,16,'],
    ['nothing between commas, and spare rows', 'Board,,\n,,\n,2,2048\n,,\n4,16,\n,,'],
    ['full-width digits', '０，２，２０４８\n０\u3000０\u3000０\n４ １６ ０'],
    ['a separator after each row', '0,2,2048,\n0,0,0,\n4,16,0'],
    ['blanks and a separator after each row', ',2,2048,\n,,,\n4,16,,'],
    ['an empty first column', ',0,2,2048\n,0,0,0\n,4,16,0'],
    ['quotes and thousands', '"0","2","2,048"\n"","",""\n"4.0","16","0"'],
    ['thousands with a space', '0;2;2 048\n0;0;0\n4;16;0'],
    ['JSON', JSON.stringify(GRID)],
    ['indented JSON', JSON.stringify(GRID, null, '\t')],
    ['the output of --json', JSON.stringify({ open: [[0, 0]], grid: GRID })],
    [
      'Java',
      'int[][] b = new int[][] {\n {0, 2, 2048}, // top\n new int[] {0,0,0},\n {4,16,0,},\n};',
    ],
    ['an array a line', '[0, 2, 2048]\n[0, 0, 0]\n[4, 16, 0]'],
    ['NumPy', '[[   0    2 2048]\n [   0    0    0]\n [   4   16    0]]'],
    ['Markdown', '| a | b | c |\n|---|---|---|\n| | 2 | 2048 |\n| | | |\n| 4 | 16 | |'],
    ['a tile pointed out', '| | > 2 < | 2048 |\n| | | |\n| 4 | 16 | |'],
    ['a first tile pointed out', '0 2 2048\n0 0 0\n> 4 < 16 0'],
    ['marked tiles', '0 [2] **2048**\n0 0 0\n(4) 16* 0'],
    ['a pointer on one side', '| | >2 | 2048< |\n| | | |\n| > 4 | 16 ← | |'],
    ['several marks at once', '0 [ *2* ] <2048>\n0 0 0\n{4} ^16 0'],
    ['cells in brackets', '[    ][   2][2048]\n[    ][    ][    ]\n[   4][  16][    ]'],
    ['cells padded with underscores', '|____|___2|2048|\n|____|____|____|\n|4___|_16_|____|'],
    ['cells padded with dots', '.... ...2 2048\n.... .... ....\n...4 ..16 ....'],
    ['its size and score above', '3\n36\n0 2 2048\n0 0 0\n4 16 0'],
    ['its size and score on one line', '3 0\n0 2 2048\n0 0 0\n4 16 0'],
    ['its score, which could be a tile, and size', '16,,\n3,,\n0,2,2048\n0,0,0\n4,16,0'],
    ['its score above', '2048\n20480\n0 2 2048\n0 0 0\n4 16 0'],
    ['its size above and its score below', '3\n0 2 2048\n0 0 0\n4 16 0\n20480'],
    ['the original game’s save', ORIGINAL_SAVE],
    ['that save as a browser’s tools copy it', `gameState\t'${ORIGINAL_SAVE}'`],
    [
      'that save within all of the storage',
      JSON.stringify({ best: '8', gameState: ORIGINAL_SAVE }),
    ],
    ['underscores', 'Board\n_____\n__ 2 2048\n__ _ ____\n4 16 __'],
    ['a flat array', '[0,2,2048,0,0,0,4,16,0]'],
    ['a flat array in Java', 'int[] b = {\n 0, 2, 2048,\n 0, 0, 0, 4,\n 16, 0,\n};'],
    ['a flat list under a title', 'Board\n0 2 2048 0 0 0 4 16 0'],
    ['a flat list with blanks', ',2,2048,,,,4,16,'],
    ['a spreadsheet’s title that holds a tile', '2048 board,,\n,2,2048\n,,\n4,16,'],
    ['one line with slashes', '0 2 2048 / 0 0 0 / 4 16 0'],
  ])('with %s', (_, text) => {
    expect(parseGrid(text)).toEqual({ ok: true, value: GRID });
  });
});

test('reads the course’s print, which leaves no gap after five digits', () => {
  expect(parseGrid('16384327682    \n65536-    -    \n4    8    16384\n')).toEqual({
    ok: true,
    value: [
      [16384, 32768, 2],
      [65536, 0, 0],
      [4, 8, 16384],
    ],
  });
});

test.each([
  ['a short row', '2 2 2\n2 2\n2 2 2', 'ragged-row', 'Line 2 has 2 cells, but other rows have 3'],
  ['a short first row', 'Title\n2\n2 2 2\n2 2 2', 'ragged-row', 'Line 2 has 1 cell'],
  ['a long row', '2 2\n\n2 2 2', 'ragged-row', 'Line 3'],
  ['a ragged array', '[\n[2,2,2],\n[2,2,2],\n[2,2]\n]', 'ragged-row', 'Line 4'],
  ['a number that is no tile', '2 2\n2 6', 'bad-tile', 'Line 2: "6"'],
  ['a one', '1 2\n2 2', 'bad-tile', 'Line 1: "1"'],
  ['a negative number', '2 2\n-2 2', 'bad-tile', 'Line 2: "-2"'],
  ['a fraction', '2 2\n2.5 2', 'bad-tile', 'Line 2: "2.5"'],
  ['a near miss of a huge tile', '2 2\n2 9007199254740993', 'bad-tile', 'Line 2'],
  ['a letter in the first row', '2 O 2\n2 2 2\n2 2 2', 'bad-tile', 'Line 1: "O"'],
  ['a letter in a middle row', '2 2 2\n2 x 2\n2 2 2', 'bad-tile', 'Line 2: "x"'],
  ['a letter in the last row', '2 2 2\n2 2 2\n2 2 two', 'bad-tile', 'Line 3: "two"'],
  ['a spreadsheet’s error', '#DIV/0!,2,2\n2,2,2\n2,2,2', 'bad-tile', 'Line 1: "#DIV/0!"'],
  ['a word before a tile', ',about 2,4\n,,\n2,2,2', 'bad-tile', 'Line 1: "about"'],
  ['a missing row', '2 2 2\n2 2 2', 'not-square', 'Line 2: the board has 2 rows of 3 cells'],
  ['two boards', '2 2\n2 2\n\n4 4\n4 4', 'not-square', 'Line 4'],
  ['two arrays', '[[2,2],[2,2]]\n[[4,4],[4,4]]', 'two-boards', 'Line 2'],
  ['more blank rows than fit', ',,,\n2,,4,\n,2,,4\n,,,\n,,,', 'not-square', 'Write 0'],
  ['an array cut short', '[[2,2],\n[2,', 'bad-array', 'Line 2: the array is cut short'],
  ['a number between rows', '[[2,2],4,[2,2]]', 'bad-array', 'Line 1'],
  ['a first row that counts', '1 2 3\n2 2 2\n2 2 2', 'bad-tile', 'Line 1: "1"'],
  ['a row too many', '2 2\n2 2\n4 4', 'not-square', 'Line 3'],
  ['a slip in a row above a smaller board', '4,,2?\n8,2,\n4,4,', 'bad-tile', 'Line 1: "2?"'],
  ['a slip in a row below a smaller board', '8,2,\n4,4,\nx,,', 'bad-tile', 'Line 3: "x"'],
  ['a drawn table without a row', '|2|4| |\n|4|2| |', 'not-square', '2 rows of 3 cells'],
  ['a mistyped row too many', '2 O 2\n2 2 2\n2 2 2\n2 2 2', 'bad-tile', 'Line 1: "O"'],
  ['a mistyped row among notes', '2 2 2\n2 2 2\n2 2 2\nThen\n2 O 2', 'bad-tile', 'Line 5'],
  ['exponents', '[[10 7 3]\n [6 5 0]\n [1 0 0]]', 'bad-tile', 'These look like exponents'],
  ['another size above', '5\n36\n2 2 2\n2 2 2\n2 2 2', 'bad-tile', 'Line 1'],
  ['a marked number that is no tile', '2 2\n>6 2', 'bad-tile', 'Line 2: "6"'],
  ['a save with a wrong tile', ORIGINAL_SAVE.replace(':16', ':17'), 'bad-tile', 'Row 3: "17"'],
  ['a save with a tile astray', ORIGINAL_SAVE.replace('"x":0', '"x":2'), 'bad-array', 'position'],
  ['a single row', '2 2 4 8', 'not-square', '1 row of 4 cells'],
  ['a flat list one short', '0,2,2,2,2,2,2,2,', 'not-square', '1 row'],
  ['a word of nine letters', 'level1234', 'no-board', 'no board'],
  ['rich text', '{\\rtf1\\ansi 2 2\\\n2 2}', 'not-text', 'Save it as text'],
  ['one cell', '2', 'bad-size', '2×2 to 16×16'],
  ['17 rows', formatGrid(emptyGrid(17)), 'bad-size', '16×16'],
  ['nothing', ' \n', 'no-board', 'no board'],
  ['prose', 'Dear diary', 'no-board', 'no board'],
  ['too much', `2 2\n2 2${' '.repeat(MAX_BOARD_BYTES)}`, 'too-large', '64 KB'],
])('refuses %s', (_, text, code, words) => {
  expect(parseGrid(text)).toEqual({
    ok: false,
    error: { code, message: expect.stringContaining(words) },
  });
});

test.each(['B900000A00010001', 'Seen online:\nb900000a00010001\n'])(
  'reads the exponents %j',
  (text) => {
    expect(parseGrid(text)).toEqual(parseGrid('2048 512 0 0 / 0 0 0 1024 / 0 0 0 2 / 0 0 0 2'));
    expect(parseGrid(text).ok).toBe(true);
  },
);

describe('a printout', () => {
  const grid = [
    [6, 0],
    [0, 2],
  ];
  test.each([
    ['6 **\n- 2', undefined],
    ['Start:\n4 2\n- 2\nResult:\n6 **\n- 2\nDone', 5],
    ['4 2\n- 2\n\n6 **\n- 2', 4],
  ])('%j gives its last board, whatever its numbers', (text, startsAt) => {
    const open = [{ row: 0, col: 1 }];
    expect(parsePrintout(text)).toEqual({ ok: true, value: { grid, open, startsAt } });
  });

  test.each([
    ['a row too many', '2 2 2\n2 2 2\n2 2 2\n2 2 2', 'Line 9'],
    ['a row too few', '2 2 2\n2 2 2', 'Line 7'],
    ['a slip', '2 2 2\n2 2 2\n2 x 2', 'Line 8: "x"'],
  ])('whose last board has %s is refused', (_, last, words) => {
    expect(parsePrintout(`Start:\n4 4 4\n4 4 4\n4 4 4\nResult:\n${last}`)).toMatchObject({
      error: { message: expect.stringContaining(words) },
    });
  });
});

test('a slip in one cell never gives a smaller board', () => {
  const slips = fc.constantFrom('2?', 'x', '!4', 'new 2');
  const layouts = fc.constantFrom<(cells: string[]) => string>(
    (cells) => `| ${cells.join(' | ')} |`,
    (cells) => cells.join(','),
    (cells) => cells.join('\t'),
  );
  fc.assert(
    fc.property(grids, fc.nat(), slips, layouts, (grid, place, slip, layout) => {
      fc.pre(grid.length > 2);
      const cells = grid.map((row) => row.map((tile) => (tile ? `${tile}` : '')));
      cells.at(-(place % 2))![place % grid.length] = slip;
      for (const row of cells) if (row.at(-1) !== slip) row[grid.length - 1] = '';
      const text = cells.map(layout).join('\n');
      expect(parseGrid(text).ok, text).toBe(false);
    }),
    { numRuns: 300 },
  );
});

const tiles = fc.oneof(
  fc.constant(0),
  fc.integer({ min: 1, max: 17 }).map((power) => 2 ** power),
);
const grids = fc.integer({ min: 2, max: 6 }).chain((size) => {
  const length = { minLength: size, maxLength: size };
  return fc.array(fc.array(tiles, length), length);
});

test('every way of writing a grid reads back', () => {
  fc.assert(
    fc.property(grids, fc.constantFrom(',', ';', '\t', ', '), (grid, separator) => {
      const join = (blank: string) =>
        grid.map((row) => row.map((tile) => tile || blank).join(separator)).join('\n');
      for (const text of [
        formatGrid(grid),
        printedGrid(grid),
        printedGrid(grid, emptyCells(grid)),
        JSON.stringify(grid),
        join('0'),
        join(''),
      ]) {
        expect(parseGrid(text), text).toEqual({ ok: true, value: grid });
      }
    }),
    { numRuns: 300 },
  );
});

test('marks and padding around the numbers change nothing', () => {
  const marks = fc.string({ unit: fc.constantFrom(...'_*<>^~→'), maxLength: 2 });
  fc.assert(
    fc.property(grids, marks, marks, fc.constantFrom(' ', '|', ','), (grid, left, right, gap) => {
      const cell = (tile: number) => (tile ? `${left}${tile}${right}` : '___');
      const text = grid.map((row) => row.map(cell).join(gap)).join('\n');
      expect(parseGrid(text), text).toEqual({ ok: true, value: grid });
    }),
  );
});

test('a tile of any size is printed legibly and reads back', () => {
  for (let power = 1; power <= 1023; power++) {
    const grid = [
      [2 ** power, 2 ** power],
      [0, 2],
    ];
    expect(parseGrid(printedGrid(grid))).toEqual({ ok: true, value: grid });
  }
});

test('any text gives a square grid or a message, and never throws', () => {
  const piece = fc.constantFrom(...'0247 \n\t,;-.[]{}|x"/#*', '2048');
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (text) => {
      const result = parseGrid(text);
      if (result.ok) for (const row of result.value) expect(row).toHaveLength(result.value.length);
      else expect(result.error.message).toMatch(/^Line \d|no board/);
    }),
    { numRuns: 2000 },
  );
});
