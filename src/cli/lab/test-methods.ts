// The text driver's first half: one method at a time, with the board before and after.
import { GAME_2048 } from '../../games/2048/game.js';
import type { Grid } from '../../games/2048/grid.js';
import { applyMethod, LAB_METHODS, METHOD_SUMMARIES, moveStages } from '../../course/lab.js';
import { printedGrid } from '../../games/2048/print.js';
import type { Direction } from '../../games/2048/tilt.js';
import { print } from '../io/output.js';
import type { Input } from '../terminal/input.js';
import { askBoard, askChoice, askDirection } from './questions.js';

const NEXT_STEPS = ['Test a new board', 'Test another method on the same board', 'Quit'] as const;

function printBoard(heading: string, printed: string): void {
  process.stdout.write(`\n${heading}\n${printed}`);
}

function stepsOf(grid: Grid, direction: Direction): string {
  const stages = moveStages(grid, direction).filter(
    ({ name, quarterTurns }) => quarterTurns > 0 || !name.startsWith('rotate'),
  );
  return `Steps: ${stages.map(({ calls }) => calls).join(', ')}`;
}

async function testOneMethod(input: Input, grid: Grid, seed: string): Promise<void> {
  const method = await askChoice(
    input,
    'Which method?',
    LAB_METHODS,
    (name) => `${name.padEnd(18)}${METHOD_SUMMARIES[name]}`,
  );
  const direction = method === 'makeMove' ? await askDirection(input) : undefined;
  const letter = direction ? GAME_2048.letterOf(direction) : '';
  const { printed, open, spawned } = applyMethod(grid, method, { letter, seed });
  printBoard('Before:', printedGrid(grid));
  printBoard(`After ${method}(${letter && `'${letter}'`}):`, printed);
  if (direction) print(stepsOf(grid, direction));
  if (open) print(`Open: ${open.map(({ row, col }) => `(${row}, ${col})`).join(' ') || 'none'}`);
  if (method === 'addRandomTile') {
    print(spawned ? `New tile at (${spawned.row}, ${spawned.col}).` : 'There is no open space.');
  }
}

/** Tests methods on boards until the student quits. Every test starts from the board as given. */
export async function testMethods(input: Input, seed: string): Promise<void> {
  let grid = await askBoard(input);
  for (;;) {
    await testOneMethod(input, grid, seed);
    const next = await askChoice(input, 'What next?', NEXT_STEPS);
    if (next === 'Quit') return;
    if (next === 'Test a new board') grid = await askBoard(input);
  }
}
