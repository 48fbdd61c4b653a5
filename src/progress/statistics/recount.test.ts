// Statistics equal a plain recount of the kept games, which shares no code with them.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { GameRecord } from '../../core/record.js';
import type { Record2048 } from '../../games/2048/rules/record.js';
import type { MancalaRecord } from '../../games/mancala/rules/record.js';
import type { KeptGame, KeptPlayer } from '../../play/kept-game.js';
import type { Measure } from './measure.js';
import { packGame, unpackGame, type PackedGame } from './packing.js';
import { statisticsOf } from './statistics.js';
import { summariseGame } from './summary.js';

/** A kept game, with what the generator knows of it. */
interface Known extends KeptGame {
  readonly variant: string;
  readonly isEdited: boolean;
  readonly starter: number;
  readonly review: { accuracy: number; choices: number } | null;
}

const START = '1 0 0 0 0 1 23 / 1 0 0 0 0 1 21 s';
const GRID = [0, 2, 4].map((tile) => [tile, 0, 0]);
const BEGINNINGS: [Partial<MancalaRecord | Record2048>, variant: string, isEdited?: boolean][] = [
  [{ game: '2048' }, '4x4'],
  [{ game: '2048', rules: { size: 4 } }, '4x4'],
  [{ game: '2048' }, '4x4+race'],
  [{ game: '2048', rules: { size: 3 } }, '3x3'],
  [{ game: '2048', start: { grid: GRID } }, '3x3', true],
  [{ game: 'mancala' }, 'standard'],
  [{ game: 'mancala', rules: { stones: 4 } }, 'standard'],
  [{ game: 'mancala', start: START }, 'standard', true],
  [{ game: 'mancala', start: START, randomStart: true }, 'random-board'],
  [{ game: 'mancala', pie: true, swapped: true }, 'pie-rule'],
];

const name = fc.constantFrom('Ada', 'ada ', 'Bo', 'Cy');
const score = fc.integer({ min: 22, max: 26 });
const local = fc.record({ name, score });
const other = fc.oneof(
  local,
  fc.record({ name, score, remote: fc.constant(true) }),
  fc.record({ name, score, level: fc.constantFrom('expert', 'beginner', 'unheard-of') }),
);
const earlyEnd = fc.constantFrom<KeptGame['earlyEnd']>(
  ...Array.from({ length: 8 }, () => undefined),
  { winner: 0, reason: 'resign' },
  { winner: 1, reason: 'time' },
  { winner: null, reason: 'agreement' },
  { winner: null, reason: 'abandoned' },
);
const parts = fc.record({
  beginning: fc.constantFrom(...BEGINNINGS),
  moves: fc.nat(50),
  day: fc.integer({ min: 10, max: 20 }),
  players: fc.tuple(local, other),
  isReversed: fc.boolean(),
  assisted: fc.constantFrom(false, false, true),
  power: fc.integer({ min: 7, max: 12 }),
  earlyEnd,
  review: fc.option(fc.record({ accuracy: fc.nat(100), choices: fc.nat(3) })),
});
const histories = fc.array(parts, { maxLength: 60, size: 'max' }).map((all) =>
  all.map(({ beginning: [fields, variant, isEdited = false], players, ...each }, index): Known => {
    const shared = {
      format: 1,
      id: `${variant.endsWith('race') ? 'race-' : ''}${index}`,
      date: `2026-01-${each.day}T12:00:00.000Z`,
      record: { format: 1, ...fields, moves: '1'.repeat(each.moves) } as GameRecord,
      variant,
      isEdited,
      starter: Number('swapped' in fields),
      review: each.review,
    } as const;
    if (fields.game === '2048') {
      const assisted = each.assisted || isEdited;
      return { ...shared, players: [players[0]], assisted, maxTile: 2 ** each.power };
    }
    const seats = each.isReversed ? players.toReversed() : players;
    const end = each.earlyEnd && { earlyEnd: each.earlyEnd };
    return { ...shared, players: seats, assisted: each.assisted, ...end };
  }),
);
const selections = fc.record({
  game: fc.constantFrom('mancala', '2048'),
  name: fc.constantFrom(undefined, undefined, 'ADA', 'Bo'),
  variant: fc.constantFrom(undefined, undefined, 'standard', '4x4'),
  withAssisted: fc.constantFrom(undefined, true, false),
});

const plain = (text: string): string => text.trim().toLowerCase();
const isHere = (player: KeptPlayer): boolean => !player.level && !player.remote;

/** `W`, `D` or `L` for a seat, and nothing for an abandoned game. */
function letterOf({ players, earlyEnd }: Known, seat: number): string {
  if (earlyEnd?.reason === 'abandoned') return '';
  if (earlyEnd) return earlyEnd.reason === 'agreement' ? 'D' : earlyEnd.winner === seat ? 'W' : 'L';
  return 'LDW'[Math.sign(players[seat]!.score - players[1 - seat]!.score) + 1]!;
}

function tallyOf(letters: string): object {
  const [wins, draws, losses] = ['W', 'D', 'L'].map((letter) => letters.split(letter).length - 1);
  return { wins, draws, losses };
}

/** From each key to the tally of its letters. */
function talliesOf(rows: readonly (readonly [key: string, letter: string])[]): object {
  const letters: Record<string, string> = {};
  for (const [key, letter] of rows) if (letter) letters[key] = (letters[key] ?? '') + letter;
  return Object.fromEntries(Object.entries(letters).map(([key, all]) => [key, tallyOf(all)]));
}

function keyed<Row extends { wins: number; draws: number; losses: number }>(
  rows: readonly Row[],
  keyOf: (row: Row) => string,
): object {
  expect(new Set(rows.map(keyOf)).size).toBe(rows.length);
  return Object.fromEntries(
    rows.map((row) => [keyOf(row), { wins: row.wins, draws: row.draws, losses: row.losses }]),
  );
}

const meanOf = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function expectMeasure(measure: Measure | null, readings: (readonly [Known, number])[]): void {
  expect(measure === null).toBe(readings.length === 0);
  if (!measure) return;
  const values = readings.map(([, value]) => value);
  const best = Math.max(...values);
  const { id } = readings[values.indexOf(best)]![0];
  expect(measure).toMatchObject({
    games: values.length,
    mean: meanOf(values),
    best: { id, value: best },
  });
  expect(measure.trend.length).toBeLessThanOrEqual(4);
  for (const stretch of measure.trend) {
    const games = readings.splice(0, stretch.games).map(([game]) => game);
    const some = values.splice(0, stretch.games);
    const [from, to] = [games[0]!.date, games.at(-1)!.date];
    expect(stretch).toMatchObject({ from, to, mean: meanOf(some), best: Math.max(...some) });
  }
  expect(values).toEqual([]);
}

test('statistics equal a plain recount of the kept games', () => {
  const property = fc.property(histories, selections, (history, selection) => {
    // As a browser caches them.
    const text = JSON.stringify(history.map(summariseGame).map(packGame));
    const summaries = (JSON.parse(text) as PackedGame[]).map(unpackGame);
    const reviews = history.flatMap(({ id, review }) => (review ? { id, ...review } : []));
    const removed = { id: 'removed', accuracy: 1, choices: 9 };
    const found = statisticsOf(summaries, [...reviews, removed], selection, 4);

    const isMine = (player: KeptPlayer): boolean =>
      isHere(player) && (!selection.name || plain(player.name) === plain(selection.name));
    const mine = history
      .filter(({ record, players }) => record.game === selection.game && players.some(isMine))
      .sort((a, b) => (a.date + a.id < b.date + b.id ? -1 : 1));
    const of = (variant: string | null | undefined): Known[] =>
      mine.filter((game) => !variant || game.variant === variant);
    const variants = [...new Set(mine.map((game) => game.variant))];
    const mostPlayed = variants.find((a) => variants.every((b) => of(a).length >= of(b).length));
    const isPooled = selection.game === 'mancala' && variants.length > 1;
    const variant = selection.variant ?? (isPooled ? null : (mostPlayed ?? null));
    const whole = of(variant).filter((game) => !game.isEdited);
    const helped = whole.filter((game) => game.assisted);
    const withAssisted =
      selection.withAssisted ?? (whole.length > 0 && whole.every((game) => game.assisted));
    const counting = (games: Known[]): Known[] =>
      games.filter((game) => !game.isEdited && (withAssisted || !game.assisted));
    const games = counting(of(variant));
    expect(found).toMatchObject({
      played: of(selection.variant).length,
      variant,
      edited: of(variant).length - whole.length,
      assisted: helped.length,
      counted: games.length,
      moves: games.map(({ record }) => record.moves).join('').length,
    });

    const isAlone = (game: Known): boolean => game.players.filter(isMine).length === 1;
    const scoresIn = (some: Known[]) =>
      some
        .filter((game) => isAlone(game) && !game.earlyEnd)
        .map((game) => [game, game.players.find(isMine)!.score] as const);
    expectMeasure(found.score, variant ? scoresIn(games) : []);
    expect(found.variants.map((row) => row.variant).sort()).toEqual(variants.sort());
    for (const row of found.variants) {
      const scores = scoresIn(counting(of(row.variant))).map(([, value]) => value);
      const [best, mean] = scores.length > 0 ? [Math.max(...scores), meanOf(scores)] : [null, null];
      expect(row).toMatchObject({ played: of(row.variant).length, best, mean });
    }
    expectMeasure(
      found.accuracy,
      games
        .filter(({ review, players }) => review?.choices && players.filter(isHere).every(isMine))
        .map((game) => [game, game.review!.accuracy]),
    );

    const reaching = (tile: number): number => games.filter((game) => game.maxTile! >= tile).length;
    expect(found.tiles).toEqual(
      [4096, 2048, 1024, 512, 256, 128]
        .filter((tile) => reaching(tile) > 0 && reaching(2 * tile) < games.length)
        .map((tile) => ({ tile, games: reaching(tile), rate: reaching(tile) / games.length })),
    );

    const { results } = found;
    expect(results === null).toBe(selection.game === '2048');
    if (!results) return;
    const rows = games.filter(isAlone).map((game) => {
      const seat = game.players.findIndex(isMine);
      return {
        letter: letterOf(game, seat),
        rival: game.players[1 - seat]!,
        isFirst: seat === game.starter,
      };
    });
    const lettersOf = (some: typeof rows): string => some.map(({ letter }) => letter).join('');
    const runs = lettersOf(rows)
      .split(/[DL]/)
      .map((run) => run.length);
    expect(results).toMatchObject({
      ...tallyOf(lettersOf(rows)),
      streak: { current: runs.at(-1), best: Math.max(...runs) },
      goingFirst: tallyOf(lettersOf(rows.filter(({ isFirst }) => isFirst))),
      goingSecond: tallyOf(lettersOf(rows.filter(({ isFirst }) => !isFirst))),
      abandoned: games.filter((game) => letterOf(game, 0) === '').length,
    });
    expect(keyed(results.levels, (row) => row.level)).toEqual(
      talliesOf(rows.flatMap(({ rival, letter }) => (rival.level ? [[rival.level, letter]] : []))),
    );
    expect(keyed(results.friends, (row) => plain(row.name))).toEqual(
      talliesOf(
        rows.flatMap(({ rival, letter }) => (rival.level ? [] : [[plain(rival.name), letter]])),
      ),
    );
    expect(keyed(results.pairs, (row) => row.names.map(plain).join())).toEqual(
      talliesOf(
        games
          .filter((game) => !isAlone(game))
          .map((game) => {
            const names = game.players.map((player) => plain(player.name));
            const sorted = names.toSorted();
            return [sorted.join(), letterOf(game, names.indexOf(sorted[0]!))];
          }),
      ),
    );
  });
  fc.assert(property, { numRuns: 200 });
});
