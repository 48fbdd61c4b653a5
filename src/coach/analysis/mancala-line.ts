// Lines of Mancala. A frame is a timeline, from which the board follows each stone.
import { fail, type Result } from '../../core/result.js';
import { advance, startTimeline } from '../../core/timeline.js';
import { mancalaGame, type MancalaTimeline } from '../../games/mancala/game.js';
import type { Position } from '../../games/mancala/position.js';
import type { Rules } from '../../games/mancala/rules.js';
import { startLine, type Line } from './line.js';

export interface MancalaStudy {
  readonly rules: Rules;
  readonly line: Line<MancalaTimeline>;
}

export function startStudy(position: Position, rules: Rules): MancalaStudy {
  return { rules, line: startLine(startTimeline(mancalaGame(rules), position)) };
}

export function playMancala(frame: MancalaTimeline, move: string): Result<MancalaTimeline> {
  const pit = frame.game.moveOf(move);
  return pit === undefined ? fail('bad-move', 'Pits are numbered 1 to 6.') : advance(frame, pit);
}
