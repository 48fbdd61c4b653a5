// The usual slips in `makeMove`.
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
  withSteps('no-second-swipe', 'The second swipeLeft is missing: the merge left these gaps.', [
    swiped,
    merged,
  ]),
  withSteps('no-merge', 'The tiles slid, but mergeLeft merged nothing.', [swiped]),
  withSteps('no-first-swipe', 'The first swipeLeft is missing: tiles with a gap do not merge.', [
    merged,
    swiped,
  ]),
  withSteps('merges-twice', 'A tile that had merged was merged again.', [
    ...RIGHT_STEPS,
    merged,
    swiped,
  ]),
  wronglyTurned('The board was not rotated back.', (grid, turns) =>
    through(rotate(grid, turns), RIGHT_STEPS),
  ),
  ...DIRECTIONS.map((other) =>
    wronglyTurned(
      `That is a move ${other}. Check the number of rotations.`,
      (grid) => tilt(grid, other).grid,
    ),
  ),
  ...TURNS.map((back) =>
    wronglyTurned('The board was rotated back the wrong number of times.', (grid, turns) =>
      rotate(through(rotate(grid, turns), RIGHT_STEPS), back),
    ),
  ),
  ...TURNS.flatMap((there) =>
    TURNS.flatMap((back) => {
      const run: GridChange = (grid) => rotate(through(rotate(grid, there), RIGHT_STEPS), back);
      return [
        wronglyTurned('The board was rotated the wrong number of times before the move.', run),
        wronglyTurned('The board came back mirrored.', (grid) => flipRows(run(grid))),
      ];
    }),
  ),
  {
    code: 'move-spawns',
    message: 'A new tile appeared. That is the driver’s job, and no part of makeMove.',
    fits(observation) {
      const { expected, got } = observation;
      const added = tileSum(got.grid) - tileSum(expected.grid);
      const [cell, another] = differingCells(expected.grid, got.grid);
      const isSpawn = !!cell && !another && expected.grid[cell.row]![cell.col] === 0;
      return !isWrong(observation) || (isSpawn && (added === 2 || added === 4));
    },
  },
];
