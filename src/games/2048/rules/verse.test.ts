// Reading and writing the replays of 2048verse.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cornerPlayer, play2048 } from '../../../../testing/2048-players.js';
import {
  hasReferenceData,
  referenceLines,
  referencePath,
} from '../../../../testing/reference-data.js';
import { decodeText } from '../../../core/decode.js';
import { unwrap } from '../../../core/result.js';
import { parseRecord } from '../../record.js';
import { record2048, replay2048 } from './record.js';
import { formatVerseReplay, parseVerseReplay } from './verse.js';

function open(text: string) {
  const record = parseVerseReplay(text);
  return record.ok ? replay2048(record.value) : record;
}

const game = (size: number, seed: string) =>
  record2048(size, seed, play2048(size, seed, 40, cornerPlayer).moves);
const REPLAY = unwrap(formatVerseReplay(game(4, '7')));
const offsetOf = (move: number) => '4x4-1_'.length + 3 * (move + 1);

test.skipIf(!hasReferenceData)(
  'each reference replay ends as expected, and survives export and import',
  () => {
    type Line = { file: string; moves: number; score: number; final: number[][] };
    for (const { file, moves, score, final } of referenceLines<Line>(
      '2048/replays/expected.jsonl',
    )) {
      const text = decodeText(readFileSync(referencePath(`2048/replays/${file}`)));
      const record = unwrap(parseVerseReplay(text));
      const again = unwrap(parseVerseReplay(unwrap(formatVerseReplay(record))));
      expect([again.moves, again.times, again.tiles!.split(' ').slice(2)]).toEqual([
        record.moves,
        record.times,
        record.tiles!.split(' ').slice(2),
      ]);
      expect(parseRecord(JSON.stringify(record))).toEqual({ ok: true, value: record });
      for (const each of [record, again])
        expect([each.moves.length, unwrap(replay2048(each)).state]).toMatchObject([
          moves,
          { score, grid: final },
        ]);
    }
  },
);

test('a record of format 2 opens whole', () => {
  const text = readFileSync('e2e/fixtures/record-2048-2.json', 'utf8');
  expect(parseRecord(text)).toEqual({ ok: true, value: JSON.parse(text) });
  expect(unwrap(replay2048(JSON.parse(text))).state).toMatchObject({
    score: 12,
    grid: [
      [2, 0, 0, 0],
      [0, 0, 0, 2],
      [0, 0, 0, 0],
      [0, 0, 0, 8],
    ],
  });
});

test('any seeded game survives export and import', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 8 }), fc.string(), (size, seed) => {
      const { grid, score } = unwrap(replay2048(game(size, seed))).state;
      expect(unwrap(open(unwrap(formatVerseReplay(game(size, seed))))).state).toMatchObject({
        grid,
        score,
      });
    }),
    { numRuns: 30 },
  );
});

test('no change of one character throws, and a refusal names a place', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: offsetOf(1), max: REPLAY.length - 1 }),
      fc.string({ unit: 'binary', maxLength: 1 }),
      (at, text) => {
        const opened = open(REPLAY.slice(0, at) + text + REPLAY.slice(at + 1));
        expect(opened.ok ? 'move 1' : opened.error.message).toMatch(/move \d+/i);
      },
    ),
  );
});

test('a replay that is folded, or has its accents apart, reads like a clean one', () => {
  expect(parseVerseReplay(` ${REPLAY.replace(/.{30}/g, '$&\r\n').normalize('NFD')}\n`)).toEqual(
    parseVerseReplay(REPLAY),
  );
});

test.each([
  [REPLAY.slice(0, offsetOf(12) + 1), 'cut short at move 12'],
  [
    `${REPLAY.slice(0, offsetOf(5))}?${REPLAY.slice(offsetOf(5) + 1)}`,
    'damaged at move 5: it cannot hold "?"',
  ],
  [
    '4x4-1_00000g002',
    'Move 1 ("L") cannot be played. Its new tile is in row 1, column 1, which is not empty.',
  ],
  ['4x4-1_00000g000', 'Move 1 ("U") cannot be played. Nothing moves up.'],
  ['3x4-1_00000g', 'The replay is of a 3×4 board'],
  ['replay_abc', 'older format, which begins with "replay"'],
])('%s is refused', (text, cause) => {
  expect(open(text)).toMatchObject({ error: { message: expect.stringContaining(cause) } });
});

test('a game from a set position cannot be exported', () => {
  const start = {
    grid: [
      [8, 0, 0],
      [0, 0, 0],
      [0, 0, 2],
    ],
  };
  expect(formatVerseReplay({ ...record2048(3, '1'), start })).toMatchObject({
    error: { code: 'edited' },
  });
});
