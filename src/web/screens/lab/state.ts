// What is on the lab's bench. It outlives the screen, so a look at another screen loses nothing.
import { computed, signal } from '@preact/signals';
import { COURSE_SEED } from '../../../games/2048/board.js';
import type { Grid } from '../../../games/2048/grid.js';
import type { BoardMethod } from '../../../games/2048/lab.js';
import { PRESETS } from '../../../games/2048/presets.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { game } from './saved-game.js';
import { runTrial } from './trial.js';

/** A board to test on, and what to call it. */
export interface LabBoard {
  readonly title: string;
  readonly grid: Grid;
  readonly note?: string;
}

/** Which of the lab's two halves shows. */
export const mode = signal<'test' | 'game'>('test');

/** The board that methods are tested on. */
export const board = signal<LabBoard>(PRESETS[1]!);

/** The method under test. */
export const method = signal<BoardMethod>('makeMove');

/** The direction that `makeMove` is given. */
export const direction = signal<Direction>('right');

/** The seed as typed. */
export const seedText = signal(game.peek().seed);

/** The seed in force: the course's while the field is empty. */
export const seed = computed(() => seedText.value.trim() || String(COURSE_SEED));

/** What the method under test does to the board. */
export const trial = computed(() =>
  runTrial({
    before: board.value.grid,
    method: method.value,
    direction: direction.value,
    seed: seed.value,
  }),
);

/** Puts a board on the bench. */
export function testOn(next: LabBoard): void {
  board.value = next;
  mode.value = 'test';
}
