// Finding the board that someone named: a file, stdin or a preset.
import { existsSync } from 'node:fs';
import type { Grid } from '../../games/2048/rules/grid.js';
import { MAX_BOARD_BYTES, parseGrid } from '../../games/2048/rules/notation.js';
import { PRESETS } from '../../lab/presets.js';
import { readInput } from '../io/input.js';

/** Reads a file, stdin for `-`, or the preset of that name if there is no such file. */
export async function readBoard(source: string): Promise<Grid> {
  const preset = PRESETS.find(({ name }) => name === source);
  if (preset && !existsSync(source)) return preset.grid;
  const grid = parseGrid(await readInput(source, MAX_BOARD_BYTES));
  if (grid.ok) return grid.value;
  const { message } = grid.error;
  throw new Error(source === '-' ? message : `${source}: ${message}`);
}
