// The usual slips in `updateOpenSpaces` and `addRandomTile`.
import * as say from '../../messages/compiled/lab-slips.js';
import { seededRandom, type RandomSource } from '../../core/random.js';
import {
  emptyCells,
  isSameCell,
  withTile,
  type Cell,
  type Grid,
} from '../../games/2048/rules/grid.js';
import { CHANCE_OF_FOUR } from '../../games/2048/rules/spawn.js';
import { JAVA_COURSE_SEED } from '../board.js';
import { isWrong, sameCells, sameGrid, type Effect, type Observation } from '../call.js';
import type { BoardMethod } from '../lab.js';
import { model, SHORT_LOOPS, unchanged, type Model, type Slip } from './slip.js';

const inRowOrder = (cells: readonly Cell[] = []): Cell[] =>
  cells.toSorted((a, b) => a.row - b.row || a.col - b.col);

/** A model of which cells are listed, in any order. A second call may also show other slips. */
function listing({ code, message }: Slip, list: (grid: Grid) => Cell[]): Model {
  return {
    code,
    message,
    fits: ({ call, got }) =>
      call.isSecond === true || sameCells(inRowOrder(list(call.grid)), inRowOrder(got.open)),
  };
}

function keepsOldSpaces(observation: Observation): boolean {
  const { call, expected, got } = observation;
  if (!isWrong(observation)) return true;
  const listed = got.open ?? [];
  const isListed = (cell: Cell): boolean => listed.some((other) => isSameCell(cell, other));
  return (
    call.isSecond !== false &&
    listed.length > expected.open!.length &&
    expected.open!.every(isListed)
  );
}

export const OPEN_SPACE_MODELS: readonly Model[] = [
  {
    code: 'never-cleared',
    message: say.neverCleared,
    fits: keepsOldSpaces,
  },
  {
    code: 'changes-tiles',
    message: say.changesTiles,
    fits: (observation) =>
      !isWrong(observation) || !sameGrid(observation.call.grid, observation.got.grid),
  },
  listing({ code: 'nothing-listed', message: say.nothingListed }, () => []),
  {
    code: 'wrong-order',
    message: say.wrongOrder,
    fits: ({ call, expected, got }) =>
      call.isSecond === true || sameCells(expected.open, inRowOrder(got.open)),
  },
  listing({ code: 'row-for-column', message: say.spacesTransposed }, (grid) =>
    emptyCells(grid).map(({ row, col }) => ({ row: col, col: row })),
  ),
  listing({ code: 'lists-tiles', message: say.listsTiles }, (grid) =>
    emptyCells(grid.map((tiles) => tiles.map((tile) => Number(tile === 0)))),
  ),
  ...SHORT_LOOPS.map(([slip, reaches]) =>
    listing(slip, (grid) =>
      emptyCells(grid).filter(({ row, col }) => reaches(row, col, grid.length - 1)),
    ),
  ),
];

/** A place in the list of open spaces, and the number that decides between a 2 and a 4. */
type Draws = (random: RandomSource, spaces: number) => readonly [place: number, chance: number];

const rightDraws: Draws = (random, spaces) => {
  const place = random.nextInt(spaces);
  return [place.value, place.next.nextDouble().value];
};
const rightValue = (chance: number): number => (chance < CHANCE_OF_FOUR ? 4 : 2);

function spawning(
  code: string,
  message: string,
  { draws = rightDraws, value = rightValue, cell = (at: Cell): Cell => at },
): Model {
  return model(code, message, (grid, { seed = JAVA_COURSE_SEED }) => {
    const open = emptyCells(grid);
    if (open.length === 0) return grid;
    const [place, chance] = draws(seededRandom(seed), open.length);
    return withTile(grid, cell(open[place]!), value(chance));
  });
}

/** A model of where the tile goes, be it a 2 or a 4. */
function placing({ code, message }: Slip, draws: Draws): Model {
  const either = [2, 4].map((tile) => spawning(code, message, { draws, value: () => tile }));
  return { code, message, fits: (observation) => either.some(({ fits }) => fits(observation)) };
}

const RANDOM_ORDER: Slip = {
  code: 'random-order',
  message: say.randomOrder,
};

export const SPAWN_MODELS: readonly Model[] = [
  unchanged(),
  spawning(RANDOM_ORDER.code, RANDOM_ORDER.message, {
    draws(random, spaces) {
      const chance = random.nextDouble();
      return [chance.next.nextInt(spaces).value, chance.value];
    },
  }),
  spawning('always-two', say.alwaysTwo, { value: () => 2 }),
  spawning('four-not-placed', say.fourNotPlaced, {
    value: (chance) => (chance < CHANCE_OF_FOUR ? 0 : 2),
  }),
  spawning('wrong-chances', say.wrongChances, {
    value: (chance) => (chance < CHANCE_OF_FOUR ? 2 : 4),
  }),
  spawning('wrong-draws', say.highestTenth, { value: (chance) => rightValue(1 - chance) }),
  spawning('last-space-missed', say.lastSpaceMissed, {
    draws: (random, spaces) => rightDraws(random, Math.max(1, spaces - 1)),
  }),
  spawning('wrong-draws', say.spaceAsDouble, {
    draws(random, spaces) {
      const place = random.nextDouble();
      return [Math.floor(place.value * spaces), place.next.nextDouble().value];
    },
  }),
  spawning('row-for-column', say.tileTransposed, {
    cell: ({ row, col }) => ({ row: col, col: row }),
  }),
  placing(
    {
      code: 'wrong-draws',
      message: say.wrongValueDraw,
    },
    rightDraws,
  ),
  // A whole number takes one step of the generator, where a double takes two.
  placing(RANDOM_ORDER, (random, spaces) => rightDraws(random.nextInt(10).next, spaces)),
];

/** The generator takes one step for the space, a whole number, and two for the value, a double. */
const STEPS_OF_A_NEW_TILE = 3;

/** The slip of a method that gives the right board, but leaves the random numbers out of step. */
export function drawSlip(method: BoardMethod, { randomSteps }: Effect): Slip | undefined {
  const right = method === 'addRandomTile' ? STEPS_OF_A_NEW_TILE : 0;
  if (randomSteps === undefined || randomSteps === right) return undefined;
  const [code, fault] =
    randomSteps < 0
      ? ['seeds-again', 'sets the seed of StdRandom']
      : randomSteps > right
        ? ['extra-draws', 'draws more random numbers than the course’s']
        : ['missing-draws', 'draws fewer random numbers than the course’s'];
  const course =
    right === 0
      ? 'Only addRandomTile uses StdRandom.'
      : 'The course draws one whole number for the space, and then one double for the value.';
  return {
    code,
    message: `The board is right, but this method ${fault}, so every later tile may differ. ${course}`,
  };
}
