// Where a 2048 game stands: being played, waiting at the win, or finished.
import type { Timeline2048 } from '../rules/game.js';
import { isGameOver, maxTile, WINNING_TILE } from '../rules/grid.js';

export interface Progress2048 {
  readonly timeline: Timeline2048;
  readonly winSeen: boolean;
  /** The player chose to stop at the win. */
  readonly stopped: boolean;
}

/** `won` waits for `keepGoing` or `stop`. `stopped` and `over` are finished games. */
export type Phase2048 = 'playing' | 'won' | 'stopped' | 'over';

/** True from the move that makes 2048 until the player goes on; it may end the game as well. */
export function isNewWin({ timeline, winSeen }: Progress2048): boolean {
  return !winSeen && maxTile(timeline.state.grid) >= WINNING_TILE;
}

export function phaseOf(game: Progress2048): Phase2048 {
  if (isGameOver(game.timeline.state.grid)) return 'over';
  if (game.stopped) return 'stopped';
  return isNewWin(game) ? 'won' : 'playing';
}

/** True for a game that has moves, played or waiting to be redone, and is not finished. */
export function isInProgress2048(game: Progress2048): boolean {
  const { moves, undone } = game.timeline;
  return (moves !== '' || undone !== '') && ['playing', 'won'].includes(phaseOf(game));
}
