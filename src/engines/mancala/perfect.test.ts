import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMON_BOTS } from '../../../bench/mancala/bots.js';
import { playGame, type Player } from '../../../bench/mancala/match.js';
import { samplePositions } from '../../../bench/mancala/traits.js';
import { ALL_RULES, minimax, positionOf, positions } from '../../../testing/mancala-minimax.js';
import { stonesInPlay, type Position } from '../../games/mancala/position.js';
import { completeRules, DEFAULT_RULES, startPosition } from '../../games/mancala/rules.js';
import { analyse } from './analysis.js';
import { chooseBySeed, patientMove, perfectChoices, perfectMove } from './perfect.js';
import { Solver, Tables } from './solver.js';
import { finish } from './work.js';

const TINY = { endgameStones: 6, boundsMegabytes: 8 };

test('it plays a best pit under every rule, unless every pit loses', () => {
  const tables = new Tables(TINY);
  for (const rules of ALL_RULES) {
    const [solver, plain] = [new Solver(rules, tables), minimax(rules)];
    fc.assert(
      fc.property(positions(6), fc.string(), (position, seed) => {
        const move = finish(patientMove(solver, position, seed));
        const values = Object.values(plain(position));
        const best = Math.max(...values);
        const isLost = best < 0 && values.length > 1;
        expect({ ...move, pit: plain(position)[move.pit] }).toEqual(
          isLost ? { pit: expect.any(Number), lost: true } : { pit: best, proven: true },
        );
        expect(finish(patientMove(solver, position, seed))).toEqual(move);
      }),
      { numRuns: 15 },
    );
  }
});

test('it says so when it runs out of time', () => {
  const rules = completeRules({ stones: 6 });
  const solver = new Solver(rules, new Tables(TINY));
  const move = finish(perfectMove(solver, startPosition(rules), '', () => solver.nodes / 10_000));
  expect(move).toEqual({ pit: expect.any(Number), proven: false });
});

test('it keeps a win that it has proven, however soon its time runs out', () => {
  const position = positionOf('3 1 0 4 2 3 13 / 2 0 4 1 3 2 10 s');
  const solver = new Solver(DEFAULT_RULES, new Tables(TINY));
  const { pits } = finish(analyse(solver, { position }));
  const moves = [2, 4, 8, 16, 32].map((pauses) => {
    let paused = 0;
    return finish(perfectMove(solver, position, '', () => paused++ / pauses));
  });
  expect(moves.map(({ proven }) => proven)).toContain(false);
  expect(moves.filter(({ pit }) => pits[pit]! <= 0)).toEqual([]);
});

test('the seed varies its answer to the best first turn', () => {
  const position = positionOf('4 4 0 5 5 0 2 / 5 5 5 5 4 4 0 n');
  const book = new Map([['555544440550', { pit: 2, gain: -6 }]]);
  const solver = new Solver(DEFAULT_RULES, new Tables(TINY), { book });
  const choices = finish(perfectChoices(solver, position));
  const pits = [...'abcdefgh'].map((seed) => chooseBySeed(choices, position, seed).pit);
  expect(new Set(pits).size).toBeGreaterThan(1);
});

test('it saves more lost endings than the defence that loses by the least', async () => {
  const solver = new Solver(DEFAULT_RULES, new Tables({ ...TINY, endgameStones: 10 }));
  const best = (position: Position) => finish(solver.search(position).best());
  const lost = (await samplePositions(40)).filter((position) => {
    if (stonesInPlay(position) > 16) return false;
    const search = solver.search(position);
    finish(search.best());
    return search.range.upper < 0 && search.range.upper >= -4;
  });
  const least: Player = (position) => best(position).pit;
  const perfect: Player = (position, seed) => finish(perfectMove(solver, position, seed)).pit;
  const savedBy = async (player: Player): Promise<number> => {
    const games = lost.map((from) => playGame(player, from.turn, COMMON_BOTS.chaining, '', from));
    return (await Promise.all(games)).filter((lead) => lead >= 0).length;
  };
  expect(await savedBy(perfect)).toBeGreaterThan(await savedBy(least));
});
