// The usual slips in `makeMove`.
import * as say from '../../messages/compiled/lab-slips.js';
import { GAME_2048 } from '../../games/2048/rules/game.js';
import { tileSum, type Grid } from '../../games/2048/rules/grid.js';
import { flipRows, rotate } from '../../games/2048/rules/steps.js';
import { DIRECTIONS, QUARTER_TURNS, tilt } from '../../games/2048/rules/tilt.js';
import { isWrong, merged, swiped, type Call } from '../call.js';
import { differingCells } from '../lab.js';
import { model, unchanged, type Model } from './slip.js';

type GridChange = (grid: Grid) => Grid;

const RIGHT_STEPS = [swiped, merged, swiped];
const TURNS = [0, 1, 2, 3];

const turnsFor = ({ letter }: Call): number => QUARTER_TURNS[GAME_2048.moveOf(letter!)!];
const through = (grid: Grid, steps: readonly GridChange[]): Grid =>
  steps.reduce((before, step) => step(before), grid);

/** A model of a move that turns the board rightly, with other steps between the turns. */
function withSteps(code: string, message: string, steps: readonly GridChange[]): Model {
  return model(code, message, (grid, call) =>
    rotate(through(rotate(grid, turnsFor(call)), steps), (4 - turnsFor(call)) % 4),
  );
}

function wronglyTurned(message: string, run: (grid: Grid, turns: number) => Grid): Model {
  return model('wrong-rotations', message, (grid, call) => run(grid, turnsFor(call)));
}

export const MOVE_MODELS: readonly Model[] = [
  unchanged(),
  withSteps('no-second-swipe', say.noSecondSwipe, [swiped, merged]),
  withSteps('no-merge', say.noMerge, [swiped]),
  withSteps('no-first-swipe', say.noFirstSwipe, [merged, swiped]),
  withSteps('merges-twice', say.mergedTwice, [...RIGHT_STEPS, merged, swiped]),
  wronglyTurned(say.notRotatedBack, (grid, turns) => through(rotate(grid, turns), RIGHT_STEPS)),
  ...DIRECTIONS.map((other) =>
    wronglyTurned(say.otherDirection({ direction: other }), (grid) => tilt(grid, other).grid),
  ),
  ...TURNS.map((back) =>
    wronglyTurned(say.wrongTurnsBack, (grid, turns) =>
      rotate(through(rotate(grid, turns), RIGHT_STEPS), back),
    ),
  ),
  ...TURNS.flatMap((there) =>
    TURNS.flatMap((back) => {
      const run: GridChange = (grid) => rotate(through(rotate(grid, there), RIGHT_STEPS), back);
      return [
        wronglyTurned(say.wrongTurnsBefore, run),
        wronglyTurned(say.mirrored, (grid) => flipRows(run(grid))),
      ];
    }),
  ),
  {
    code: 'move-spawns',
    message: say.moveSpawns,
    fits(observation) {
      const { expected, got } = observation;
      const added = tileSum(got.grid) - tileSum(expected.grid);
      const [cell, another] = differingCells(expected.grid, got.grid);
      const isSpawn = !!cell && !another && expected.grid[cell.row]![cell.col] === 0;
      return !isWrong(observation) || (isSpawn && (added === 2 || added === 4));
    },
  },
];
