// The 2048 game loop: tilt, spawn, score, then check for the win and the end.
import { noNewTile } from '../../../messages/compiled/record-2048.js';
import * as say from '../../../messages/compiled/board-2048.js';
import type { Game, Step } from '../../../core/game.js';
import type { RandomSource } from '../../../core/random.js';
import { fail, ok, type Result } from '../../../core/result.js';
import type { Timeline } from '../../../core/timeline.js';
import {
  emptyCells,
  emptyGrid,
  isGameOver,
  maxTile,
  WINNING_TILE,
  withTile,
  type Cell,
  type Grid,
} from './grid.js';
import { drawSpawn, obstacleTo, type NewTile } from './spawn.js';
import { DIRECTIONS, legalTilts, traceTilt, type Direction, type TileEvent } from './tilt.js';

/** The new tiles of a game that was played elsewhere. */
export interface Script {
  readonly tiles: readonly NewTile[];
  /** How many of them have been played. */
  readonly at: number;
}

/** A moment in a game. The random source is part of it, so undo cannot re-roll a spawn. */
export interface State2048 {
  readonly grid: Grid;
  readonly score: number;
  readonly random: RandomSource;
  readonly script?: Script;
}

/** What a move did, in the order: tilted, slid and merged, spawned, won, over. */
export type Event2048 =
  | { readonly type: 'tilted'; readonly direction: Direction; readonly gained: number }
  | TileEvent
  | { readonly type: 'spawned'; readonly at: Cell; readonly value: number }
  | { readonly type: 'won' }
  | { readonly type: 'over' };

export type Timeline2048 = Timeline<State2048, Direction, Event2048>;

/** The largest tile that a move made, or 0. */
export function largestMerge(events: readonly Event2048[]): number {
  return Math.max(0, ...events.map((event) => (event.type === 'merged' ? event.value : 0)));
}

interface Spawned {
  readonly state: State2048;
  readonly event: Event2048;
}

function spawn({ grid, score, random }: State2048): Spawned {
  const { at, value, random: next } = drawSpawn(emptyCells(grid), random);
  return {
    state: { grid: withTile(grid, at, value), score, random: next },
    event: { type: 'spawned', at, value },
  };
}

function spawnByScript({ grid, score, random }: State2048, script: Script): Result<Spawned> {
  const tile = script.tiles[script.at];
  if (!tile) return fail('bad-spawn', noNewTile);
  const obstacle = obstacleTo(tile, grid);
  if (obstacle) return fail('bad-spawn', obstacle);
  const rest = { ...script, at: script.at + 1 };
  return ok({
    state: { grid: withTile(grid, tile.at, tile.value), score, random, script: rest },
    event: { type: 'spawned', ...tile },
  });
}

export function openingState(size: number, random: RandomSource): State2048 {
  return spawn(spawn({ grid: emptyGrid(size), score: 0, random }).state).state;
}

function play(before: State2048, direction: Direction): Result<Step<State2048, Event2048>> {
  const { grid, gained, events: tileEvents } = traceTilt(before.grid, direction);
  if (tileEvents.length === 0) {
    return isGameOver(grid)
      ? fail('game-over', say.gameIsOver)
      : fail('no-move', say.nothingMoves({ direction }));
  }
  const { script, random } = before;
  const tilted = { grid, score: before.score + gained, random };
  const spawned = script ? spawnByScript(tilted, script) : ok(spawn(tilted));
  if (!spawned.ok) return spawned;
  const { state, event } = spawned.value;
  const events: Event2048[] = [{ type: 'tilted', direction, gained }, ...tileEvents, event];
  if (
    gained >= WINNING_TILE &&
    maxTile(before.grid) < WINNING_TILE &&
    maxTile(grid) >= WINNING_TILE
  ) {
    events.push({ type: 'won' });
  }
  if (isGameOver(state.grid)) events.push({ type: 'over' });
  return ok({ state, events });
}

const DIRECTION_LETTERS = 'LURD';

export const GAME_2048: Game<State2048, Direction, Event2048> = {
  play,
  unscripted: ({ grid, score, random }) => ({ grid, score, random }),
  legalMoves: ({ grid }) => legalTilts(grid),
  isOver: ({ grid }) => isGameOver(grid),
  letterOf: (direction) => DIRECTION_LETTERS.charAt(DIRECTIONS.indexOf(direction)),
  moveOf: (letter) => (letter === '' ? undefined : DIRECTIONS[DIRECTION_LETTERS.indexOf(letter)]),
};
