// The text driver's second half: a whole game, with every board printed as the course prints it.
import { quote } from '../../core/text.js';
import { advance } from '../../core/timeline.js';
import type { State2048 } from '../../games/2048/game.js';
import { isGameOver, tileSum } from '../../games/2048/grid.js';
import { startLabGame, WASD } from '../../course/lab.js';
import { printedGrid } from '../../games/2048/print.js';
import { DIRECTIONS } from '../../games/2048/tilt.js';
import { print } from '../io/output.js';
import type { Input } from '../terminal/input.js';
import { latinKeys } from '../terminal/keys.js';
import { holdRawMode, isInteractive } from '../terminal/raw-mode.js';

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
export async function playFullGame(input: Input, seed: string): Promise<void> {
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
