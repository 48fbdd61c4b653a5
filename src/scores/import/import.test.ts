import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AWKWARD_NAMES, entry, scoresText } from '../../../testing/scores.js';
import { unwrap } from '../../core/result.js';
import { formatCsv } from '../csv.js';
import { MAX_ENTRIES, MAX_LINE_LENGTH, MAX_LINES } from '../limits.js';
import { checkName } from '../name.js';
import { putEntries } from '../table.js';
import { parseScores } from '../text-format.js';
import { parseImport, type ImportOptions } from './import.js';

const NOW = '2026-06-01T00:00:00.000Z';
const parse = (text: string, options: Partial<ImportOptions> = {}) =>
  parseImport(text, { now: NOW, game: '2048', ...options });
const read = (text: string, options?: Partial<ImportOptions>) =>
  unwrap(parse(text, options)).entries;
const problem = (text: string, options?: Partial<ImportOptions>) => {
  const result = parse(text, options);
  return result.ok ? 'accepted' : result.error.message;
};

describe('export and import', () => {
  test.each([
    ...['=1+1', '+1', '-x', '@A1', '＝1', "'=1", '#N/A'].map((name) => [name, `'${name}`]),
    ...['007', '1/2', '1e5', '50%', '3:15', 'Mar 3', 'TRUE'].map((name) => [name, `'${name}`]),
    ...["'Tis", 'May', 'R2-D2', '李明', '<b>Al</b>'].map((name) => [name, name]),
    ["O'Neil, Jr.", `"O'Neil, Jr."`],
    ['"Q"', '"""Q"""'],
  ])('the name %s is written as %s and comes back', (name, cell) => {
    const original = entry(name, 8, { id: 'g:solo' });
    const csv = formatCsv([original]);
    expect(csv.split('\r\n')[1]).toBe(`2048,4x4,${cell},8,,no,${original.date},g:solo`);
    expect(read(csv)).toEqual([original]);
  });

  test('any names come back unchanged from an export and from a scores file', () => {
    const pieces = fc.constantFrom(...`'"=,;|# -1e`, 'Total', 'name', ...AWKWARD_NAMES);
    const name = fc
      .oneof(fc.string({ unit: pieces, maxLength: 4 }), fc.string({ unit: 'grapheme' }))
      .filter((text) => checkName(text).ok);
    fc.assert(
      fc.property(fc.array(fc.tuple(name, fc.nat(), fc.boolean())), (rows) => {
        const entries = rows.map(([text, score, assisted], index) =>
          entry(text.trim(), score, { assisted, id: `g${index}:solo` }),
        );
        expect(read(formatCsv(entries))).toEqual(entries);
        expect(read(scoresText(entries))).toEqual(entries);
        const json = entries.map((one) => JSON.stringify(one)).join('\n');
        if (json) expect(read(json)).toEqual(entries);
      }),
    );
  });
});

describe('tables as people save them', () => {
  const clean = read('name,score\nAda,5120\nBob Ray,880\n');

  test('a plain table gets defaults, and ids that never change', () => {
    expect(clean[0]).toEqual(entry('Ada', 5120, { date: NOW, id: 'import-5ee0870bfde6929e-1' }));
  });

  test.each([
    ['CRLF and a byte-order mark', '\ufeffname,score\r\nAda,5120\r\nBob Ray,880'],
    ['old Mac line ends', 'name,score\rAda,5120\rBob Ray,880\r'],
    ['semicolons', 'sep=;\nName;Score\nAda;5.120\nBob Ray;880,0\n'],
    ['tabs', 'NAME \tSCORE\nAda\t5\u00a0120\nBob Ray\t880\n'],
    ['quotes and spaces', '"name", "score"\n"Ada" , "5,120"\n Bob Ray, 880\n'],
    ['titles and empty rows', 'Club night,\n,\nname,score\n,pts\n\nAda,5120\n  \nBob Ray,880\n,\n'],
    ['a total', 'name,score\nAda,5120\nBob Ray,880\nTotal,6000\n'],
    ['other columns', 'id,Points,Team,Player name,\n1,5120.0,A,Ada,\n2,8.8E+02,B,Bob Ray,\n'],
    ['Markdown', '| Name | Score |\n|---|--:|\n| Ada | 5120 |\n| Bob Ray | 880 |\n'],
    ['a code fence', '```csv\nname,score\nAda,５１２０\nBob Ray,880\n```\n'],
    ['aligned columns', '#  Name     Score\n1  Ada      5,120\n2  Bob Ray    880\n'],
    ['no header', 'Ada,5120\nBob Ray,880\n'],
    ['a typed list', '1. Ada: 5,120\n\n2. Bob Ray - 880\n'],
    ['single spaces', 'Name Score\nAda 5120\nBob Ray 880\n'],
    ['single spaces and no header', 'Ada 5120\nBob Ray 880\n'],
    [
      'a total and an average',
      'name,score\nAda,5120\nBob Ray,880\nTotal,6000\nAverage,3000\nMax,5120',
    ],
    ['players’ numbers', 'id,name,score\nS001,Ada,5120\nS001,Bob Ray,880\n'],
    ['a form’s titles', 'Your name,Your score\nAda,5120\nBob Ray,880\n'],
    ['JSON lines', '{"name":"Ada","score":5120}\n{"score":880,"name":"Bob Ray"}\n'],
    ['two files joined', 'name,score\nAda,5120\nname,score\nBob Ray,880\n'],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual(clean);
  });

  test('summary rows are reported, and players with such names are kept', () => {
    const sheet =
      'name,score,date\nAda,100,2026-01-01\nMax,201,2026-01-02\nTotal,301,\nAverage,150.5,';
    expect(unwrap(parse(sheet))).toMatchObject({
      entries: [{ name: 'Ada' }, { name: 'Max' }],
      summaries: [4, 5],
    });
    expect(read('name,score\nAda,100\nMax,200\nTotal,300').map(({ name }) => name)).toEqual([
      'Ada',
      'Max',
    ]);
    expect(read('name,score\nAda,100\nMean,7\nMax,100')).toHaveLength(3);
  });

  test('rows of two files with one player’s number are all kept', () => {
    const table = new Map();
    putEntries(table, read('id,name,score\nS001,Ada,880'), 'copy');
    putEntries(
      table,
      read('id,name,score\nS001,Ada,5120', { now: '2026-07-01T00:00:00.000Z' }),
      'copy',
    );
    expect(table.size).toBe(2);
  });

  test('quotes within a cell are part of it', () => {
    expect(read('name,score\n"Q" Ray,8\n"a, ""b"" ,c" ,4').map(({ name }) => name)).toEqual([
      '"Q" Ray',
      'a, "b" ,c',
    ]);
  });

  test('the variant on show is only for the rows of its own game', () => {
    const text = 'name,game,score\nMia,2048,3000\nNoah,Mancala,31';
    expect(read(text, { variant: '4x4' })).toEqual(read(text, { game: undefined }));
    expect(
      read(text, { game: 'mancala', variant: 'avalanche' }).map(({ variant }) => variant),
    ).toEqual(['4x4', 'avalanche']);
  });

  test.each([
    ['2026-03-01', 'cb2c916a6e2cb9bf'],
    ['', '7498d15b6556311b'],
  ])(
    'a row dated %j that was stored under the other game’s variant is there once',
    (date, digest) => {
      const [right] = read(`name,game,score,date\nNoah,Mancala,31,${date}`);
      const wrong = { ...right!, variant: '4x4', id: `import-${digest}-1` };
      for (const stored of [[wrong], [wrong, right!]]) {
        expect([...unwrap(parseScores(scoresText(stored))).table.values()]).toEqual([right]);
      }
    },
  );

  test('a size column ranks each score with its own board', () => {
    expect(read('name,size,score\nAda,5,8\nBo,,4').map(({ variant }) => variant)).toEqual([
      '5x5',
      '4x4',
    ]);
  });

  test('equal rows are separate entries, and a player may be called Total', () => {
    const entries = read('name,score\nAda,8\nAda,8\nTotal,4\n');
    expect(entries.map(({ name }) => name)).toEqual(['Ada', 'Ada', 'Total']);
  });

  test('games, variants, levels and marks are read in any spelling', () => {
    const text =
      'game;variant;name;score;level;assisted\nKalah;6 stones, Avalanche;A;1;Casual;TRUE';
    expect(read(`${text}\n2,048;5×5;B;2;-;`)).toMatchObject([
      { game: 'mancala', variant: '6-stones+avalanche', level: 'casual', assisted: true },
      { game: '2048', variant: '5x5', level: '', assisted: false },
    ]);
  });

  test.each([
    '2026-01-31',
    '2026/1/31',
    '20260131',
    '31.01.2026',
    '31/01/26',
    '1/31/2026',
    '46053',
    '31 Jan 2026',
    '31-Jan-26',
    'Saturday, January 31st, 2026',
    '1769853600',
    '2026-01-31 10:00',
    '2026-01-31T15:30:00+05:30',
    '1/31/2026 10:00:00 AM',
  ])('the date %s', (date) => {
    expect(read(`name;score;date\nAda;8;${date}`)[0]?.date).toBe('2026-01-31T10:00:00.000Z');
  });

  test('a date that reads both ways follows its column, or the option, or is refused', () => {
    const text = 'name,score,date\nAda,8,01/02/2026\n';
    expect(read(`${text}Bob,4,13/02/2026`)[0]?.date).toMatch(/^2026-02-01/);
    expect(read(text, { dateOrder: 'month-first' })[0]?.date).toMatch(/^2026-01-02/);
    expect(problem(text)).toBe('Line 2: The date "01/02/2026" could be day first or month first.');
  });
});

describe('wrong files', () => {
  test.each([
    ['', 'The file is empty.'],
    ['PK\x03\x04', 'Save it as CSV'],
    ['Title\nname,team\nAda,A', 'Line 2: The header has no "score" column.'],
    ['name,score,score\nAda,1,2', 'Line 1: Two columns are called "score".'],
    ['name,score\n\nAda,lots', 'Line 3: The score "lots" is not a whole number'],
    ['Ada -4', 'Line 1: There is no header.'],
    ['Season 2026\nAda 5120', 'Line 1: "Season 2026" could be a title or a score.'],
    ['name score\nAda -4', 'Line 2: The score "-4"'],
    ['name score\nAda 5 120', 'Line 2: The score is missing.'],
    ['{"name":"Ada","score":8}\n{"name":"Bo', 'Line 2: This is not a whole JSON object'],
    ['name,score\nAda,12.5', 'Line 2: The score "12.5"'],
    ['name,score\nAda,-4', 'Line 2: The score "-4"'],
    ['name,score\nAda,', 'Line 2: The score is missing.'],
    ['name,score\n👩‍🎨,', 'Line 2: The score is missing.'],
    ['name,score\nAda,30.000', 'Line 2: The score "30.000" could have decimals or thousands.'],
    ['name,score\nAda,5,120', 'Line 2: The row has more cells than the header.'],
    ['name,score\n"Ada,8\nBob,4', 'Line 2: A quotation mark is never closed.'],
    ['name,score,note\n\nAda,8,"so\nBob,4,"close"', 'Line 3: A quotation mark is never closed.'],
    ['name,score\nAda,8\n\n"Bob,4\n', 'Line 4: A quotation mark is never closed.'],
    ['name,score\n\u3164,8', 'Line 2: A name needs a character that can be seen.'],
    ['name,score,date\nAda,8,2026-01-31T10:00+soon', 'cannot be read.'],
    ['name,score,note\nAda,8,"two\nlines"\n,4,', 'Line 4: A name cannot be empty.'],
    ['name,score,date\nAda,8,2026-02-30', 'Line 2: The date "2026-02-30" cannot be read.'],
    ['game,name,score\nchess,Ada,8', 'Line 2: The game "chess" is not 2048, mancala'],
    ['# tiltsow scores format 2\nname,score', 'from a newer tiltsow'],
  ])('%j', (text, message) => {
    expect(problem(text)).toContain(message);
  });

  test.each([
    ['mancala', '', 48],
    ['mancala', 'avalanche+pie-rule', 48],
    ['mancala', '6-stones', 72],
    ['mancala', 'club-rules', 144],
    ['2048', '', 3_932_164],
    ['2048', '2x2', 196],
  ])('%s %s has no score above %i', (game, variant, highest) => {
    const table = (score: number) => `game,variant,name,score\n${game},${variant},Ada,${score}`;
    expect(read(table(highest))).toHaveLength(1);
    expect(problem(table(highest + 1))).toContain(`no score above ${highest.toLocaleString('en')}`);
  });

  test('an impossible score or an invisible name that was once stored still opens', () => {
    const stored = [entry('Ada', 5120, { game: 'mancala' }), entry('\u200b', 8)];
    expect([...unwrap(parseScores(scoresText(stored))).table.values()]).toEqual(stored);
    expect([read(scoresText(stored)), read(formatCsv(stored))]).toEqual([stored, stored]);
  });

  test('a table that names no game needs one', () => {
    expect(parse('name,score\nAda,8', { game: undefined })).toMatchObject({
      error: { code: 'game-needed' },
    });
  });

  test('too many rows are refused', () => {
    const text = `name,score\n${'A,1\n'.repeat(MAX_ENTRIES + 1)}`;
    expect(problem(text)).toBe('The scores are over the limit of 200,000 entries.');
  });

  test('too many lines, or too long a one, are refused before they are read', () => {
    expect(problem('A: 1\n'.repeat(MAX_LINES))).toContain('limit of 200,000 entries');
    expect(problem('\r\n'.repeat(MAX_LINES + 1))).toBe(
      'The file is over the limit of 500,000 lines.',
    );
    expect(problem(`name,score\n${','.repeat(MAX_LINE_LENGTH + 1)}`)).toBe(
      'Line 2 is over the limit of 100,000 characters.',
    );
  });

  test('no text makes the reader throw', () => {
    const unit = fc.constantFrom(...',;\t"\n 1.:-/T', '2026', 'Ada', '99999');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
        expect(() => parse(`name,score,date\nAda,8,${text}`)).not.toThrow();
      }),
      { numRuns: 500 },
    );
  });
});
