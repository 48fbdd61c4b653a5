import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../games/mancala/engine/service.js';
import { record2048 } from '../../games/2048/rules/record.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { SIDES, type Side } from '../../games/mancala/rules/position.js';
import { mancalaRecord, type MancalaRecord } from '../../games/mancala/rules/record.js';
import { DEFAULT_RULES } from '../../games/mancala/rules/rules.js';
import type { KeptGame } from '../../play/kept-game.js';
import { summariseGame } from '../statistics/summary.js';
import * as ladder from './ladder.js';

const named = <Game extends ladder.LadderGame>({ opponent, seat, ...rest }: Game) => ({
  ...rest,
  level: opponent.level,
  side: SIDES[seat]!,
});

/** Mancala's, by the names of levels and sides. */
function ladderProgress(games: KeptGame[]) {
  const progress = ladder.ladderProgress(MANCALA_KIND, games);
  expect(ladder.ladderProgress(MANCALA_KIND, games.map(summariseGame))).toEqual(progress);
  const { won, beaten, next } = progress;
  const sides = Object.entries(won).map(([level, seats]) => [level, seats.map((at) => SIDES[at])]);
  const levels = beaten.map(({ level }) => level);
  return { won: Object.fromEntries(sides), beaten: levels, next: next && named(next) };
}

function offerAfter(ended: KeptGame) {
  const offer = ladder.offerAfter(MANCALA_KIND, ended);
  return offer && named(offer);
}

const isWonWithHelp = (game: KeptGame) => ladder.isWonWithHelp(MANCALA_KIND, game);

function played(level: string, side: Side, score = 30): KeptGame {
  const players = [
    { name: 'Ada', score },
    { name: 'Computer', score: 48 - score, level },
  ];
  return {
    format: 1,
    id: `${level} ${side} ${score}`,
    date: '2026-01-01T00:00:00.000Z',
    record: mancalaRecord(DEFAULT_RULES),
    players: side === 'south' ? players : players.toReversed(),
    assisted: false,
  };
}

const bothSides = (level: string): KeptGame[] => SIDES.map((side) => played(level, side));
const WIN = played('casual', 'south');
const under = (changes: Partial<MancalaRecord>): KeptGame => ({
  ...WIN,
  record: { ...mancalaRecord({}), ...changes },
});
const START = '4 4 4 4 4 4 9 / 4 4 4 4 4 4 0 s';

describe('progress', () => {
  test('starts at the bottom, going first', () => {
    expect(ladderProgress([])).toMatchObject({
      beaten: [],
      next: { level: 'beginner', side: 'south' },
    });
  });

  test('one win, from either side, leads to the opponent above', () => {
    const games = [
      ...bothSides('beginner'),
      played('casual', 'north'),
      played('expert', 'south', 9),
    ];
    expect(ladderProgress(games)).toMatchObject({
      won: { beginner: ['south', 'north'], casual: ['north'], expert: [] },
      beaten: ['beginner', 'casual'],
      next: { level: 'artful', side: 'south' },
    });
  });

  test('asks for the missing sides once all are beaten', () => {
    const games = LEVELS.map((level) => played(level, 'south'));
    expect(ladderProgress(games).next).toEqual({ level: 'beginner', side: 'north' });
  });

  test('asks only one side of perfect, and then what was skipped', () => {
    expect(ladderProgress([played('perfect', 'south')])).toMatchObject({
      beaten: ['perfect'],
      next: { level: 'beginner', side: 'south' },
    });
  });

  test.each<[string, KeptGame]>([
    ['a draw', played('casual', 'south', 24)],
    ['a loss', played('casual', 'north', 23)],
    ['a win with help', { ...WIN, assisted: true }],
    ['a house rule', under({ rules: { stones: 3 } })],
    ['an edited start', under({ start: START })],
    ['a random board', under({ start: START, randomStart: true })],
    ['the pie rule', under({ pie: true })],
    ['an unknown level', played('wizard', 'south')],
    [
      'a game of two people',
      { ...WIN, players: WIN.players.map(({ name, score }) => ({ name, score })) },
    ],
    [
      'a game of two computers',
      { ...WIN, players: WIN.players.map((each) => ({ ...each, level: 'casual' })) },
    ],
    ['2048', { ...WIN, record: record2048(4, '1') }],
  ])('%s does not count', (_, game) => {
    expect(ladderProgress([game])).toEqual(ladderProgress([]));
  });

  test('winning each next game completes the ladder from anywhere, with none played twice', () => {
    const wins = fc.array(fc.tuple(fc.constantFrom(...LEVELS), fc.constantFrom(...SIDES)));
    fc.assert(
      fc.property(wins, (earlier) => {
        const games = earlier.map(([level, side]) => played(level, side));
        for (let next; (next = ladderProgress(games).next);) {
          const game = played(next.level, next.side);
          expect(games.map(({ id }) => id)).not.toContain(game.id);
          games.push(game);
        }
        expect(ladderProgress(games).beaten).toEqual(LEVELS);
      }),
      { numRuns: 20 },
    );
  });
});

test.each<[string, KeptGame, object | null]>([
  ['a win', WIN, { step: 'up', level: 'artful', side: 'south' }],
  [
    'a win going second',
    played('beginner', 'north'),
    { step: 'up', level: 'rowdy', side: 'south' },
  ],
  ['a loss', played('casual', 'north', 9), { step: 'easier', level: 'thrifty', side: 'south' }],
  ['a draw', played('casual', 'south', 24), null],
  ['a loss at the bottom', played('beginner', 'south', 9), null],
  ['a win at the top', played('perfect', 'south'), null],
  ['an edited start', under({ start: START }), null],
  ['an unknown level', played('wizard', 'south'), null],
])('the offer after %s', (_, ended, offer) => {
  expect(offerAfter(ended)).toEqual(offer);
});

test('help is blamed only for a win that would have counted without it', () => {
  const helped = [WIN, played('casual', 'south', 20), under({ start: START })].map((game) => ({
    ...game,
    assisted: true,
  }));
  expect([...helped, WIN].map(isWonWithHelp)).toEqual([true, false, false, false]);
});
