// The moves of a 2048 game, each with the grid before it and the tile after it.
import { unwrap } from '../../../core/result.js';
import { frameAt } from '../../../core/timeline.js';
import type { Timeline2048 } from './game.js';
import type { Grid } from './grid.js';
import type { NewTile } from './spawn.js';
import type { Direction } from './tilt.js';

export interface PlayedMove {
  readonly grid: Grid;
  readonly direction: Direction;
  readonly spawn: NewTile;
}

/** Those from the move at `first` on. */
export function* playedMoves(timeline: Timeline2048, first = 0): Generator<PlayedMove> {
  const { game, moves } = timeline;
  let { state } = frameAt(timeline, first);
  for (const letter of moves.slice(first)) {
    const direction = game.moveOf(letter)!;
    const step = unwrap(game.play(state, direction));
    const { at, value } = step.events.find((event) => event.type === 'spawned')!;
    yield { grid: state.grid, direction, spawn: { at, value } };
    state = step.state;
  }
}
