// A whole 2048 game as a link to the analysis board.
import { frameAt } from '../../core/timeline.js';
import type { Timeline2048 } from '../../games/2048/game.js';
import { playedMoves } from '../../games/2048/played-moves.js';
import { writeMove } from './2048-line.js';
import { MAX_LINE_MOVES } from './line.js';
import { analysisLink2048 } from './links.js';

/** It opens after `at` moves. Of a game that is longer than a line, it has the part around there. */
export function gameAnalysisLink(timeline: Timeline2048, at = timeline.moves.length): string {
  const first = Math.max(
    0,
    Math.min(at - MAX_LINE_MOVES / 2, timeline.moves.length - MAX_LINE_MOVES),
  );
  const moves: string[] = [];
  for (const { direction, spawn } of playedMoves(timeline, first)) {
    if (moves.push(writeMove(direction, spawn)) === MAX_LINE_MOVES) break;
  }
  return analysisLink2048(frameAt(timeline, first).state.grid, { moves, at: at - first });
}
