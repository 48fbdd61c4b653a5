import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMON_BOTS } from '../../../../bench/mancala/bots.js';
import { playGame, type Player } from '../../../../bench/mancala/match.js';
import { samplePositions } from '../../../../bench/mancala/traits.js';
import { ALL_RULES, minimax, positionOf, positions } from '../../../../testing/mancala-minimax.js';
import { stonesInPlay } from '../rules/position.js';
import { completeRules, DEFAULT_RULES, startPosition } from '../rules/rules.js';
import { analyse } from './analysis.js';
import { leadOf } from './options.js';
import { chooseBySeed, patientMove, perfectChoices, perfectMove } from './perfect.js';
import { Solver, SolverTables } from './solver.js';
import { finish } from './work.js';

const TINY = { endgameStones: 6, boundsMegabytes: 8 };

test('it plays a best pit under every rule, unless every pit loses', () => {
  const tables = new SolverTables(TINY);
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
  const solver = new Solver(rules, new SolverTables(TINY));
  const move = finish(perfectMove(solver, startPosition(rules), '', () => solver.nodes / 10_000));
  expect(move).toEqual({ pit: expect.any(Number), proven: false });
});

test('it keeps a win that it has proven, however soon its time runs out', () => {
  const position = positionOf('3 1 0 4 2 3 13 / 2 0 4 1 3 2 10 s');
  const solver = new Solver(DEFAULT_RULES, new SolverTables(TINY));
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
  const solver = new Solver(DEFAULT_RULES, new SolverTables(TINY), { book });
  const choices = finish(perfectChoices(solver, position));
  const pits = [...'abcdefgh'].map((seed) => chooseBySeed(choices, position, seed).pit);
  expect(new Set(pits).size).toBeGreaterThan(1);
});

test.each([
  ['saves more lost', -4, -1],
  ['wins more drawn', 0, 0],
])('it %s endings than the first best move does', async (_, least, most) => {
  const solver = new Solver(DEFAULT_RULES, new SolverTables({ ...TINY, endgameStones: 10 }));
  const endings = (await samplePositions(40)).filter((position) => {
    if (stonesInPlay(position) > 16) return false;
    const value = leadOf(position) + finish(solver.search(position).best()).lower;
    return value >= least && value <= most;
  });
  const exact: Player = (position) => finish(solver.search(position).best()).pit;
  const perfect: Player = (position, seed) => finish(perfectMove(solver, position, seed)).pit;
  const improvedBy = async (player: Player): Promise<number> => {
    const games = endings.map((from) =>
      playGame(player, from.turn, COMMON_BOTS.chaining, '', from),
    );
    const leads = await Promise.all(games);
    return leads.filter((lead) => lead > most).length;
  };
  expect(await improvedBy(perfect)).toBeGreaterThan(await improvedBy(exact));
});
