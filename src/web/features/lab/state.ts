// What is on the lab's bench. The tab keeps it, so neither another screen nor a reload loses it.
import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { JAVA_COURSE_SEED } from '../../../lab/board.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import { BOARD_METHODS, type BoardMethod } from '../../../lab/lab.js';
import { PRESETS } from '../../../lab/presets.js';
import { GRID_SCHEMA } from '../../../games/2048/rules/record.js';
import { DIRECTIONS, type Direction } from '../../../games/2048/rules/tilt.js';
import { tabValue } from '../../platform/storage/tab.js';
import { game } from './saved-game.js';
import { runTrial } from './trial.js';

export interface LabBoard {
  readonly title: string;
  readonly grid: Grid;
  readonly note?: string;
}

const bench = tabValue(
  'bench',
  v.object({
    mode: v.picklist(['test', 'game']),
    board: v.object({ title: v.string(), grid: GRID_SCHEMA, note: v.optional(v.string()) }),
    method: v.picklist(BOARD_METHODS),
    direction: v.picklist(DIRECTIONS),
    seed: v.string(),
  }),
);
const kept = bench.read();

export const mode = signal<'test' | 'game'>(kept?.mode ?? 'test');

export const board = signal<LabBoard>(kept?.board ?? PRESETS[1]!);

export const method = signal<BoardMethod>(kept?.method ?? 'makeMove');

export const direction = signal<Direction>(kept?.direction ?? 'right');

export const seedText = signal(kept?.seed ?? game.peek().seed);

effect(() =>
  bench.write({
    mode: mode.value,
    board: board.value,
    method: method.value,
    direction: direction.value,
    seed: seedText.value,
  }),
);

/** The seed in force: the course's while the field is empty. */
export const seed = computed(() => seedText.value.trim() || String(JAVA_COURSE_SEED));

/** What the method under test does to the board. */
export const trial = computed(() =>
  runTrial({
    before: board.value.grid,
    method: method.value,
    direction: direction.value,
    seed: seed.value,
  }),
);

export function testOn(next: LabBoard): void {
  board.value = next;
  mode.value = 'test';
}
