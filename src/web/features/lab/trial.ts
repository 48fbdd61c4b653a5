// One method run on one board, as the steps that the screen shows and the words that go with them.
import * as say from '../../../messages/compiled/lab.js';
import { type Event2048, GAME_2048 } from '../../../games/2048/rules/game.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import {
  type Applied,
  applyMethod,
  type BoardMethod,
  moveStages,
  type MoveStage,
} from '../../../lab/lab.js';
import type { Direction } from '../../../games/2048/rules/tilt.js';

/** What to run. Only `makeMove` reads the direction, and only `addRandomTile` the seed. */
export interface Experiment {
  readonly before: Grid;
  readonly method: BoardMethod;
  readonly direction: Direction;
  readonly seed: string;
}

/** One step, and the grid after it. A step either turns the whole board or moves tiles on it. */
export interface TrialStep {
  readonly name: string;
  readonly calls: string;
  readonly text: string;
  readonly grid: Grid;
  readonly events: readonly Event2048[];
  readonly quarterTurns: number;
}

export interface Trial extends Experiment {
  /** As it is written in Java: `makeMove('D')`. */
  readonly call: string;
  readonly result: Applied;
  readonly steps: readonly TrialStep[];
}

const STAGE_NAMES: Record<MoveStage['name'], string> = {
  rotate: say.rotate,
  swipe: say.swipe,
  merge: say.merge,
  'rotate back': say.rotateBack,
};

function describeStage({ name, events, quarterTurns }: MoveStage, direction: Direction): string {
  if (name === 'swipe') return say.swipes({ count: events.length });
  if (name === 'merge') return say.merges({ count: events.length });
  if (quarterTurns === 0) return say.noTurn;
  return name === 'rotate' ? say.turns({ direction }) : say.turnsBack({ quarterTurns });
}

function describeResult(
  method: BoardMethod,
  { grid, events, open = [], spawned }: Applied,
): string {
  switch (method) {
    case 'updateOpenSpaces':
      return say.finds({ count: open.length });
    case 'addRandomTile':
      return spawned
        ? say.puts({
            tile: String(grid[spawned.row]![spawned.col]),
            row: spawned.row + 1,
            column: spawned.col + 1,
            code: `board[${spawned.row}][${spawned.col}]`,
          })
        : say.noSpace;
    case 'swipeLeft':
      return say.swipes({ count: events.length });
    case 'mergeLeft':
      return say.merges({ count: events.length });
    case 'transpose':
      return say.transposes;
    case 'flipRows':
      return say.flips;
    default:
      return say.rotates;
  }
}

function stepsOf({ before, method, direction }: Experiment, result: Applied): TrialStep[] {
  if (method === 'makeMove') {
    return moveStages(before, direction).map((stage) => ({
      ...stage,
      calls: stage.name.startsWith('rotate') && stage.quarterTurns === 0 ? '' : stage.calls,
      name: STAGE_NAMES[stage.name],
      text: describeStage(stage, direction),
      events: stage.quarterTurns > 0 ? [] : stage.events,
    }));
  }
  const { grid, spawned } = result;
  const isTurn = method === 'rotateBoard';
  const events: readonly Event2048[] = spawned
    ? [{ type: 'spawned', at: spawned, value: grid[spawned.row]![spawned.col]! }]
    : result.events;
  return [
    {
      name: method,
      calls: `${method}()`,
      text: describeResult(method, result),
      grid,
      events: isTurn ? [] : events,
      quarterTurns: isTurn ? 1 : 0,
    },
  ];
}

export function runTrial(experiment: Experiment): Trial {
  const { before, method, direction, seed } = experiment;
  const letter = GAME_2048.letterOf(direction);
  const result = applyMethod(before, method, { letter, seed });
  const call = method === 'makeMove' ? `makeMove('${letter}')` : `${method}()`;
  return { ...experiment, call, result, steps: stepsOf(experiment, result) };
}
