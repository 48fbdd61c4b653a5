// Sentences about a 2048 puzzle, from its play-outs and its reasons.
import { RISK_MOVES } from '../../engines/2048/service.js';
import { DIRECTIONS, type Direction } from '../../games/2048/tilt.js';
import { DIRECTION_NAMES, formatRisk } from '../../session/2048-narration.js';
import { describeFault } from '../review/2048/reason-text.js';
import type { Puzzle2048 } from './training.js';

/** The wrong tilts, the safest first. */
export function rivalsOf({ best, risks }: Puzzle2048): Direction[] {
  return DIRECTIONS.filter((way) => way !== best && way in risks).sort(
    (a, b) => risks[a]! - risks[b]!,
  );
}

export function explainWrongTilt({ risks, reasons }: Puzzle2048, tilt: Direction): string {
  const reason = reasons[tilt];
  const fault = reason ? `It ${describeFault(reason, 'conditional')}. ` : '';
  return `${fault}From there the engine lost ${formatRisk(risks[tilt]!)} of its games within ${RISK_MOVES} moves.`;
}

/** The tilt that the answer speaks against, if any has a reason. */
export function explainedRival(puzzle: Puzzle2048): Direction | undefined {
  return rivalsOf(puzzle).find((way) => puzzle.reasons[way]);
}

export function explainAnswer(puzzle: Puzzle2048): string {
  const { best, risks, reasons } = puzzle;
  const rival = explainedRival(puzzle);
  const fault = rival
    ? ` ${DIRECTION_NAMES[rival]} ${describeFault(reasons[rival]!, 'conditional')}.`
    : '';
  const next = formatRisk(risks[rivalsOf(puzzle)[0]!]!);
  return `${DIRECTION_NAMES[best]} has a risk of ${formatRisk(risks[best]!)}, and the next best ${next}.${fault}`;
}
