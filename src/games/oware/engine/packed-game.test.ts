// The engine's board against the rules.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { owarePositions, playOware } from '../../../../testing/oware.js';
import { createDice } from '../../../core/random.js';
import { leaderOf } from '../../sowing/board.js';
import { isOver } from '../rules/position.js';
import { BOARD_WORDS, PackedGame } from './packed-game.js';

const boardOf = ({ words, at }: PackedGame) => words.slice(at, at + BOARD_WORDS).join();

test('a packed game has the boards, legal pits, end and winner that the rules give', () => {
  const [game, single] = [new PackedGame(10_000), new PackedGame(1)];
  fc.assert(
    fc.property(owarePositions, fc.nat(), (start, seed) => {
      fc.pre(!isOver(start));
      const dice = createDice(seed);
      const boards: string[] = [];
      game.reset([start]);
      const states = playOware(start, (pits) => {
        const mask = pits.reduce((bits, pit) => bits | (1 << (pit - 1)), 0);
        if (game.isOver() || game.legalPits() !== mask) throw new Error(boardOf(game));
        boards.push(boardOf(game));
        const pit = pits[dice.int(pits.length)]!;
        game.play(pit - 1);
        return pit;
      });
      const last = states.pop()!;
      expect(boards).toEqual(states.map((state) => boardOf(single.reset([state]))));
      expect(game.isOver()).toBe(true);
      expect([leaderOf(last) === last.turn, leaderOf(last) === null]).toEqual([
        game.outcome() > 0,
        game.outcome() === 0,
      ]);
    }),
    { numRuns: 300 },
  );
});
