// Checks all that the review of a Mancala game says.
import { openingLength } from '../../../src/core/pie.js';
import { unwrap } from '../../../src/core/result.js';
import { frameAt } from '../../../src/core/timeline.js';
import type { Solver } from '../../../src/games/mancala/engine/solver.js';
import { MANCALA_KIND } from '../../../src/games/mancala/kind.js';
import { formatPosition } from '../../../src/games/mancala/rules/notation.js';
import { replayMancala, type MancalaRecord } from '../../../src/games/mancala/rules/record.js';
import type { Audit } from '../audit.js';
import { isCalledError, NAMES, stepsOf, type Remark, type Transcript } from '../transcript.js';
import { checkLine } from './captions.js';
import { betterIn, COMMENTS, GRADES, reasonIn } from './comments.js';
import type { ReviewedMove, Sowing } from './values.js';
import { OVERVIEWS, RESULTS } from './story.js';

function checkMove(audit: Audit, reviewed: ReviewedMove, remark: Remark): void {
  const { grade, lead, text, places } = remark;
  const firsts = { played: reviewed.played, better: betterIn(text) };
  const lineOf = (line: keyof typeof firsts): Sowing[] =>
    isCalledError(remark) ? checkLine(audit, reviewed, firsts[line], stepsOf(remark, line)) : [];
  const lines = { played: lineOf('played'), better: lineOf('better') };
  const scene = { ...reviewed, mover: reviewed.position.turn, lines, marked: places };
  audit.read(grade, GRADES, reviewed);
  for (const said of [lead, text]) audit.read(said, COMMENTS, scene);
  if (remark.isKey) audit.countKey(reasonIn(text));
}

/** The solver is that of the record's rules. */
export function checkMancala(
  audit: Audit,
  { record, remarks, ending }: Transcript<MancalaRecord>,
  solver: Solver,
): void {
  const timeline = unwrap(replayMancala(record));
  const opening = openingLength(MANCALA_KIND, record);
  const swapped = record.swapped ?? false;
  const moves = [...record.moves].map((pit, at): ReviewedMove => {
    const [south, north] = swapped && at < opening ? NAMES.toReversed() : NAMES;
    return {
      solver,
      position: frameAt(timeline, at).state,
      played: Number(pit),
      names: { south, north },
      isOpening: at < opening,
      swapped: opening > 0 && at === opening ? swapped : undefined,
    };
  });
  for (const [at, reviewed] of moves.entries()) {
    audit.where = `move ${at + 1}, ${formatPosition(reviewed.position)}`;
    checkMove(audit, reviewed, remarks[at]!);
  }
  audit.where = `the end, ${formatPosition(timeline.state)}`;
  const story = { moves, end: timeline.state };
  audit.read(ending.title, RESULTS, story);
  audit.read(ending.text, OVERVIEWS, story);
}
