// `tiltsow 2048 lab`: the text driver for the course `Board`.
import type { Command } from 'commander';
import { quote } from '../../../core/text.js';
import { advance } from '../../../core/timeline.js';
import {
  applyMethod,
  LAB_METHODS,
  METHOD_SUMMARIES,
  moveStages,
  startLabGame,
  WASD,
} from '../../../lab/lab.js';
import { GAME_2048, type State2048 } from '../../../games/2048/rules/game.js';
import { isGameOver, tileSum, type Grid } from '../../../games/2048/rules/grid.js';
import { printedGrid } from '../../../games/2048/rules/print.js';
import { DIRECTIONS, type Direction } from '../../../games/2048/rules/tilt.js';
import { SEED_HELP, withExample } from '../../flags.js';
import { print } from '../../io/output.js';
import { askBoard, askChoice, askDirection } from '../questions.js';
import { Input, untilQuit } from '../../terminal/input.js';
import { latinKeys } from '../../terminal/keys.js';
import { holdRawMode, isInteractive } from '../../terminal/raw-mode.js';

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
async function testMethods(input: Input, seed: string): Promise<void> {
  let grid = await askBoard(input);
  for (;;) {
    await testOneMethod(input, grid, seed);
    const next = await askChoice(input, 'What next?', NEXT_STEPS);
    if (next === 'Quit') return;
    if (next === 'Test a new board') grid = await askBoard(input);
  }
}

function scores({ grid, score }: State2048): string {
  return `Score: ${score}   showScore(): ${tileSum(grid)}`;
}

/** Single keys at a terminal; from a pipe, each word of a line, or each letter of `wasd`. */
async function* keysOf(input: Input): AsyncGenerator<string> {
  for (;;) {
    const text = isInteractive() ? (await input.key()).key : await input.line();
    for (const word of latinKeys(text).match(/\S+/g) ?? []) {
      yield* /^[wasdq]+$/.test(word) ? word : [word];
    }
  }
}

/** Plays until no move is left, or `q`. */
async function playFullGame(input: Input, seed: string): Promise<void> {
  let game = startLabGame(seed);
  const printGame = (heading: string): void =>
    print(`\n${heading}\n${printedGrid(game.state.grid)}${scores(game.state)}`);

  const release = isInteractive() ? holdRawMode() : undefined;
  try {
    printGame('Move with w (up), a (left), s (down) and d (right); q quits.');
    for await (const key of keysOf(input)) {
      if (key === 'q' || key === 'quit') break;
      const direction = WASD.get(key) ?? DIRECTIONS.find((name) => name === key);
      if (!direction) {
        if (key !== 'enter') print(`${quote(key)} is not w, a, s, d or q.`);
        continue;
      }
      const next = advance(game, direction);
      if (!next.ok) {
        print(next.error.message);
        continue;
      }
      game = next.value;
      printGame(`Move ${game.moves.length}: makeMove('${game.moves.at(-1)}')`);
      if (game.events.some(({ type }) => type === 'won')) print('You made 2048!');
      if (isGameOver(game.state.grid)) break;
    }
  } finally {
    release?.();
    print(`\n${isGameOver(game.state.grid) ? 'Game over' : 'Stopped'}. ${scores(game.state)}`);
  }
}

const MODES = ['Test a method', 'Play a full game', 'Quit'] as const;

async function run({ seed }: { seed: string }): Promise<void> {
  const input = new Input();
  print(`The 2048 lab, with seed ${seed}. Type q at any question to quit.`);
  await untilQuit(async () => {
    const mode = await askChoice(input, 'What would you like to do?', MODES);
    if (mode === 'Test a method') await testMethods(input, seed);
    if (mode === 'Play a full game') await playFullGame(input, seed);
  }).finally(() => input.close());
}

export function define(command: Command): void {
  command.option('--seed <seed>', SEED_HELP, '2022').action(run);
  withExample(command, 'tiltsow 2048 lab', 'tiltsow 2048 lab --seed 7');
}
