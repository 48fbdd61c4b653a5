// One method run on one board, as the steps that the screen shows and the words that go with them.
import { capitalised, counted } from '../../../core/text.js';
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
import { describeCell } from '../../../games/2048/play/narration.js';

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

const TURNS = ['', 'A quarter turn', 'A half turn', 'Three quarter turns'];
const WALLS: Record<Direction, string> = {
  left: 'left',
  up: 'top',
  right: 'right',
  down: 'bottom',
};

function describeSwipe(count: number): string {
  return count === 0
    ? 'There is no gap to close.'
    : `Slides ${counted(count, 'tile')} to the left.`;
}

function describeMerge(count: number): string {
  return count === 0
    ? 'No equal tiles are side by side.'
    : `Merges ${counted(count, 'pair')}, each into its left cell.`;
}

function describeStage({ name, events, quarterTurns }: MoveStage, direction: Direction): string {
  if (name === 'swipe') return describeSwipe(events.length);
  if (name === 'merge') return describeMerge(events.length);
  if (quarterTurns === 0) return 'A move to the left works on the board as it stands.';
  return name === 'rotate'
    ? `${TURNS[quarterTurns]}, to bring the ${WALLS[direction]} wall to the left.`
    : `${TURNS[quarterTurns]} more, and the board is upright again.`;
}

function describeResult(
  method: BoardMethod,
  { grid, events, open = [], spawned }: Applied,
): string {
  switch (method) {
    case 'updateOpenSpaces':
      return `Finds ${counted(open.length, 'open space')}.`;
    case 'addRandomTile':
      return spawned
        ? `Puts a ${grid[spawned.row]![spawned.col]} at ${describeCell(spawned)}: board[${spawned.row}][${spawned.col}].`
        : 'There is no open space, so nothing changes.';
    case 'swipeLeft':
      return describeSwipe(events.length);
    case 'mergeLeft':
      return describeMerge(events.length);
    case 'transpose':
      return 'Each row becomes a column. The diagonal stays put.';
    case 'flipRows':
      return 'Each row is reversed.';
    default:
      return 'A quarter turn clockwise: transpose, then flipRows.';
  }
}

function stepsOf({ before, method, direction }: Experiment, result: Applied): TrialStep[] {
  if (method === 'makeMove') {
    return moveStages(before, direction).map((stage) => ({
      ...stage,
      name: capitalised(stage.name),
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
