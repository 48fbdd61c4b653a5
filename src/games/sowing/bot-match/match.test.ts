import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDice } from '../../../core/random.js';
import { fail, ok, unwrap } from '../../../core/result.js';
import { formatPosition } from '../../mancala/rules/notation.js';
import { isOver, leaderOf, legalPits, PITS } from '../../mancala/rules/position.js';
import { mancalaGame } from '../../mancala/rules/game.js';
import { mancalaRecord, replayMancala } from '../../mancala/rules/record.js';
import {
  DEFAULT_RULES,
  LEFTOVERS,
  MODES,
  startPosition,
  type Rules,
} from '../../mancala/rules/rules.js';
import { variedOpenings } from './openings.js';
import { playMatch, type Contestant, type BotGame } from './play.js';
import { matchScoreOf } from './score.js';

const leftmost: Contestant = (position) => ok(legalPits(position)[0]!);
const rightmost: Contestant = (position) => ok(legalPits(position).at(-1)!);

const openingsOf = (rules: Rules, seed: string) =>
  variedOpenings(mancalaGame(rules), startPosition(rules), seed);

async function gamesOf(
  pair: [Contestant, Contestant],
  games: number,
  rules = DEFAULT_RULES,
  seed = '1',
) {
  const played: BotGame[] = [];
  const plan = { games, seed, openings: openingsOf(rules, seed) };
  for await (const game of playMatch(pair, plan)) played.push(game);
  return played;
}

test('under any rules, an opening is played from both seats, and a record replays to its result', async () => {
  const anyRules = fc.record<Rules>({
    stones: fc.integer({ min: 1, max: 12 }),
    mode: fc.constantFrom(...MODES),
    emptyCapture: fc.boolean(),
    leftovers: fc.constantFrom(...LEFTOVERS),
  });
  await fc.assert(
    fc.asyncProperty(anyRules, fc.string(), async (rules, seed) => {
      const games = await gamesOf([leftmost, rightmost], 3, rules, seed);
      expect(games.map(({ side }) => side)).toEqual(['south', 'north', 'south']);
      const [one, two, three] = games.map(({ opening }) => formatPosition(opening));
      expect([one === two, one === three]).toEqual([true, false]);
      for (const { opening, moves, side, result } of games) {
        const record = mancalaRecord(rules, moves, formatPosition(opening));
        const { state } = unwrap(replayMancala(record));
        expect([isOver(state), leaderOf(state) === side, leaderOf(state) === null]).toEqual([
          true,
          result === 'win',
          result === 'draw',
        ]);
      }
    }),
    { numRuns: 40 },
  );
});

test('openings follow the seed, do not repeat, and never run out', () => {
  const firstOf = (count: number, seed: string, rules = DEFAULT_RULES) => {
    const openings = openingsOf(rules, seed);
    return Array.from({ length: count }, () => formatPosition(openings.next().value.state));
  };
  expect(new Set(firstOf(1000, 'a')).size).toBe(1000);
  expect(firstOf(5, 'a')).toEqual(firstOf(9, 'a').slice(0, 5));
  expect(firstOf(5, 'a')).not.toEqual(firstOf(5, 'b'));
  expect(firstOf(3000, 'a', { ...DEFAULT_RULES, stones: 1, emptyCapture: true })).toHaveLength(
    3000,
  );
});

test.each<[string, Contestant]>([
  ['pit 7, which is not from 1 to 6', () => ok(7)],
  ['pit 1.5, which is not', () => ok(1.5)],
  ['which is empty', (at) => ok(PITS.find((pit) => !legalPits(at).includes(pit)) ?? 6)],
  ['gave up', () => fail('tired', 'gave up')],
])('a forfeit loses the game from either seat: %s', async (words, faulty) => {
  const forfeit = { message: expect.stringContaining(words) };
  const both = (result: string) => [
    { result, forfeit },
    { result, forfeit },
  ];
  expect(await gamesOf([faulty, leftmost], 2)).toMatchObject(both('loss'));
  expect(await gamesOf([leftmost, faulty], 2)).toMatchObject(both('win'));
});

const repeated = (count: number, ...results: BotGame['result'][]) =>
  Array.from({ length: count }, () => results).flat();

test('the interval counts openings, not games', () => {
  // Agresti and Coull's interval for 25 of 50, and for 10 of 10.
  expect(matchScoreOf(repeated(25, 'win', 'win', 'loss', 'loss')).interval[0]).toBeCloseTo(
    0.3664,
    3,
  );
  expect(matchScoreOf(repeated(20, 'win')).interval).toEqual([expect.closeTo(0.679, 3), 1]);
  expect(matchScoreOf(repeated(50, 'win', 'loss')).interval[0]).toBeGreaterThan(0.46);
  expect(matchScoreOf(['win', 'draw', 'loss', 'win', 'win'])).toMatchObject({
    wins: 3,
    draws: 1,
    losses: 1,
    score: 0.7,
  });
});

test.each([0, 0.5, 1])(
  'it holds the true score 19 times in 20 when %d of pairs end alike',
  (alike) => {
    const [dice, chance, matches] = [createDice(alike), 0.7, 1000];
    const game = () => (dice.double() < chance ? 'win' : 'loss');
    const held = Array.from({ length: matches }, () => {
      const pairs = Array.from({ length: 30 }, game);
      const { interval } = matchScoreOf(
        pairs.flatMap((first) => [first, dice.double() < alike ? first : game()]),
      );
      return interval[0] <= chance && chance <= interval[1];
    }).filter(Boolean);
    expect(held.length / matches).toBeGreaterThan(0.935);
    expect(held.length / matches).toBeLessThan(0.99);
  },
);
