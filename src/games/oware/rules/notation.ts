// Oware positions as text, with the moves that repetition depends on: `… 4 4 0 s moves 6625`.
import { fail, ok, type Result } from '../../../core/result.js';
import { quote } from '../../../core/text.js';
import { resume, startTimeline, type Timeline } from '../../../core/timeline.js';
import * as say from '../../../messages/compiled/oware-notation.js';
import { pitHole, PITS, type Position } from '../../sowing/board.js';
import { formatPosition, parsePosition as parseBoard } from '../../sowing/notation.js';
import { historyOf, OWARE_GAME, type OwareState } from './game.js';
import { SEEDS } from './position.js';
import type { OwareEvent } from './sow.js';

export { formatPosition };

export type OwareTimeline = Timeline<OwareState, number, OwareEvent>;

/** Reads a board alone, which must hold all 48 seeds. */
export function parsePosition(text: string): Result<Position> {
  const position = parseBoard(text);
  if (!position.ok) return position;
  const count = position.value.holes.reduce((sum, seeds) => sum + seeds);
  return count === SEEDS ? position : fail('wrong-seeds', say.wrongSeeds({ count }));
}

/** Reads a board, and plays the pits that follow the word `moves`, if it is there. */
export function parseLine(text: string): Result<OwareTimeline> {
  const [board, ...rest] = text
    .trim()
    .replace(/^["']|["']$/g, '')
    .split(/\bmoves\b/i);
  const start = parsePosition(board!);
  if (!start.ok) return start;
  const moves = rest.join('moves').replace(/[\s,]/g, '');
  const stray = /[^1-6]/u.exec(moves);
  if (stray)
    return fail('bad-move', say.badPit({ number: stray.index + 1, word: quote(stray[0]) }));
  return resume(startTimeline(OWARE_GAME, start.value), moves);
}

/** The state that a text leads to. */
export function parseState(text: string): Result<OwareState> {
  const line = parseLine(text);
  return line.ok ? ok(line.value.state) : line;
}

/** The board after the last capture, and the pits sown since. */
export function sinceCapture(state: OwareState): { start: Position; moves: string } {
  const positions = historyOf(state);
  // Without a capture, only the pit that was sown has fewer seeds than before.
  const pits = positions.slice(1).map((after, index) => {
    const { holes, turn } = positions[index]!;
    return PITS.find((pit) => after.holes[pitHole(turn, pit)]! < holes[pitHole(turn, pit)]!);
  });
  const { holes, turn } = positions[0]!;
  return { start: { holes, turn }, moves: pits.join('') };
}

export function formatState(state: OwareState): string {
  const { start, moves } = sinceCapture(state);
  return moves === '' ? formatPosition(start) : `${formatPosition(start)} moves ${moves}`;
}
