import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playerOf, playGame, playMatch, scoreOf } from '../../../../bench/mancala/match.js';
import { COMMON_BOTS } from '../../../../bench/mancala/bots.js';
import { samplePositions, shareOfTop, TRAITS } from '../../../../bench/mancala/traits.js';
import { ALL_RULES, minimax, positionOf, positions } from '../../../../testing/mancala-minimax.js';
import { legalPits, stonesInPlay, type Position } from '../rules/position.js';
import { DEFAULT_RULES, startPosition } from '../rules/rules.js';
import { fallibleMove, type FallibleLevel } from './levels.js';
import { optionAt, optionsOf } from './options.js';
import { LEVELS } from './service.js';

const FALLIBLE = LEVELS.filter((level) => level !== 'perfect');

describe.each(FALLIBLE)('%s', (level) => {
  test('plays a legal pit under every rule, the same for the same seed', () => {
    const boards = positions(30, fc.constantFrom(0, 0, 40));
    fc.assert(
      fc.property(boards, fc.constantFrom(...ALL_RULES), fc.string(), (position, rules, seed) => {
        const move = fallibleMove(position, rules, level, seed);
        expect(legalPits(position)).toContain(move.pit);
        expect(fallibleMove(position, rules, level, seed)).toEqual(move);
      }),
      { numRuns: 8 },
    );
  });

  test('varies its play with the seed', async () => {
    const steady = playerOf('casual');
    const games = new Set<string>();
    for (let seed = 1; seed <= 6 && games.size < 2; seed++) {
      const pits: number[] = [];
      const player = async (position: Position) => {
        pits.push(await playerOf(level)(position, `${seed}`));
        return pits.at(-1)!;
      };
      await playGame(player, 'south', steady, 'fixed', startPosition({ stones: 3 }));
      games.add(pits.join(''));
    }
    expect(games.size).toBe(2);
  });
});

test.each([
  ['offence', '1 0 1 1 1 0 0 / 0 0 0 0 9 1 0 s', 1],
  ['bonus', '2 2 2 3 1 2 0 / 1 1 1 1 1 1 0 s', 4],
  ['defence', '2 3 1 1 0 0 0 / 1 0 0 1 0 0 0 s', 2],
])('casual plays for %s', (reason, text, pit) => {
  expect(fallibleMove(positionOf(text), DEFAULT_RULES, 'casual', '1')).toEqual({ pit, reason });
});

test('casual beats beginner in 95% of 1,000 games, half from each side', async () => {
  const { wins } = await playMatch(playerOf('casual'), playerOf('beginner'), 1000, 0);
  expect(wins).toBeGreaterThanOrEqual(950);
});

// The benchmark `mancala ladder` plays 400 games a match.
test.each(FALLIBLE.slice(1).map((level, rung) => [level, FALLIBLE[rung]!] as const))(
  '%s wins a short match against %s',
  async (level, below) => {
    const games = { strong: 16, expert: 6 }[level as string] ?? 40;
    const { share } = await playMatch(playerOf(level), playerOf(below), games, 2);
    expect(share).toBeGreaterThan(0.5);
  },
);

test('chaining bonus turns from the start wins less and less, and seldom against strong', async () => {
  const shares: number[] = [];
  for (const level of ['thrifty', 'casual', 'strong'] as const) {
    const games = Array.from({ length: 30 }, (_, game) =>
      playGame(COMMON_BOTS.chaining, 'south', playerOf(level), `${game}`),
    );
    shares.push(scoreOf(await Promise.all(games)).share);
  }
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(shares.at(-1)).toBeLessThan(0.35);
});

describe('styles', async () => {
  const sample = await samplePositions(12);
  const choicesOf = (level: FallibleLevel, boards: readonly Position[]): number[] =>
    boards.map((position, at) => fallibleMove(position, DEFAULT_RULES, level, `${at}`).pit);
  // The benchmark `mancala styles` takes in the two slow levels as well.
  const quick = FALLIBLE.slice(0, -2).map((level) => ({ level, pits: choicesOf(level, sample) }));

  test.each(Object.entries(TRAITS))('%s is known by its trait', (owner, [, measure]) => {
    const [first, second] = quick
      .map(({ level, pits }) => ({ level, share: shareOfTop(sample, pits, measure) }))
      .sort((a, b) => b.share - a.share);
    expect(first!.level).toBe(owner);
    expect(first!.share).toBeGreaterThan(second!.share + 0.04);
  });

  test('hasty never passes up a bonus turn, under any rule', () => {
    fc.assert(
      fc.property(
        positions(60),
        fc.constantFrom(...ALL_RULES),
        fc.string(),
        (position, rules, seed) => {
          const { pit } = fallibleMove(position, rules, 'hasty', seed);
          const signs = optionsOf(position, rules).map(({ sign }) => sign);
          expect(optionAt(position, pit, rules).sign).toBe(Math.max(...signs));
        },
      ),
    );
  });

  test('strong plays endings better than casual', () => {
    const endings = sample.filter((position) => stonesInPlay(position) <= 8);
    const solve = minimax(DEFAULT_RULES);
    const [strong, casual] = (['strong', 'casual'] as const).map((level) =>
      shareOfTop(endings, choicesOf(level, endings), (position, pit) => solve(position)[pit]!),
    );
    expect(strong).toBeGreaterThan(Math.max(0.95, casual!));
  });
});
