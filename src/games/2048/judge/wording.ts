// What a 2048 review says.
import type { Wording } from '../../../coach/review/judge.js';
import { stating, type Statement } from '../../../coach/review/statement.js';
import { isError } from '../../../coach/review/verdict.js';
import * as say from '../../../messages/compiled/comments-2048.js';
import { RISK_MOVES } from '../engine/service.js';
import { formatRisk } from '../play/advice.js';
import { largestMerge } from '../rules/game.js';
import { maxTile } from '../rules/grid.js';
import { downfallOf } from './downfall.js';
import { stateFault, warnAgainst } from './fault-words.js';
import { GRADE_RISES, type Subject2048, type Verdict2048 } from './judge.js';
import { cellsToMark, placesOf } from './marked-cells.js';
import { RISK_MESSAGES } from './risk-messages.js';

const state = stating({ ...say, ...RISK_MESSAGES });

const sizeOf = ({ timeline }: Subject2048): number => timeline.start.grid.length;

/** Risks are shown in whole percents. */
function raises({ before, after }: Verdict2048): boolean {
  return Math.round(100 * before) !== Math.round(100 * after) || (after === 1 && before < 1);
}

/** Even the best tilt has a risk that rounds to 100%, so this one earns no praise. */
function isHopeless({ grade, before }: Verdict2048): boolean {
  return (grade === 'best' || grade === 'good') && Math.round(100 * before) === 100;
}

function stateError(verdict: Verdict2048): Statement[] {
  const { played, best, reason, before, after } = verdict;
  const safer = state.safer({ way: best });
  if (!reason) return [state.tiltRaised({ way: played, before, after }), safer];
  const rise = raises(verdict) ? [state.raised({ before, after })] : [];
  return [stateFault(played, reason), ...rise, safer];
}

export const WORDING_2048: Wording<Verdict2048, Subject2048> = {
  setting: (subject) => say.size({ size: sizeOf(subject) }),
  result: ({ timeline: { state: end, moves } }) => [
    state.result({ points: end.score, moves: moves.length, tile: maxTile(end.grid) }),
  ],
  overview(verdicts, subject) {
    if (verdicts.length > 0 && verdicts.every(({ grade }) => grade === 'ungraded'))
      return [state.tooWeak({ size: sizeOf(subject) })];
    const downfall = downfallOf(verdicts, subject.timeline);
    return downfall
      ? [state.lostOnMove({ cause: downfall.cause, move: downfall.verdict.index + 1 })]
      : [state.unfinished({ errors: verdicts.filter(isError).length })];
  },
  chart: (verdicts) => ({
    title: say.chartTitle({ moves: RISK_MOVES }),
    meaning: say.chartMeaning({ moves: RISK_MOVES }),
    // Small risks would be a flat line on an even scale.
    heightOf: (risk) => risk ** Math.log10(2),
    labels: {
      low: say.percent({ share: 0 }),
      middle: say.percent({ share: 0.1 }),
      high: say.percent({ share: 1 }),
    },
    milestones: verdicts
      .filter(({ newTop }) => newTop)
      .map(({ index, newTop }) => ({ at: index + 1, label: String(newTop) })),
  }),
  glossary: () => ({
    grades: {
      inaccuracy: say.inaccuracyMeaning({ rise: GRADE_RISES.inaccuracy }),
      mistake: say.mistakeMeaning({ rise: GRADE_RISES.mistake }),
      blunder: say.blunderMeaning({ rise: GRADE_RISES.blunder }),
    },
    others: [{ term: say.luckTerm, meaning: say.luckMeaning }],
  }),
  footnote: (verdict) =>
    isError(verdict) || (verdict.grade === 'good' && !isHopeless(verdict))
      ? say.riskFootnote({ moves: RISK_MOVES })
      : undefined,
  places: ({ reason, size }) => placesOf(cellsToMark(reason), size),
  grade: (verdict) => [
    isHopeless(verdict) ? state.gradeHopeless() : state.grade({ grade: verdict.grade }),
  ],
  comment(verdict) {
    const { played: way, best, grade, lapse, risks, after } = verdict;
    if (grade === 'ungraded') return [state.ungraded({ way })];
    if (grade === 'forced') return [state.onlyMove({ way })];
    if (isHopeless(verdict))
      return [state.hopeless({ isCertain: Object.values(risks).every((risk) => risk === 1) })];
    if (grade === 'best') return [state.best({ way })];
    if (grade !== 'good') return stateError(verdict);
    if (lapse)
      return [state.lapse({ way, tile: lapse.tile }), state.keepsCorner({ way: lapse.keeping })];
    return [raises(verdict) ? state.asSafe({ way, best }) : state.asGood({ way, risk: after })];
  },
  warning: ({ played, reason }) => warnAgainst(played, reason!),
  downfall(verdicts, { timeline }) {
    const downfall = downfallOf(verdicts, timeline);
    return downfall && [state.lostHere({ cause: downfall.cause })];
  },
  badLuck: ({ spawn: { at, value } }) => [
    state.badLuck({ tile: value, row: at.row + 1, column: at.col + 1 }),
  ],
  merit({ events }) {
    const { direction } = events.find((event) => event.type === 'tilted')!;
    const tile = largestMerge(events);
    return tile > 0 ? say.hintMakes({ way: direction, tile }) : undefined;
  },
  secondTry({ verdict: { best, played, risks }, move: way, result }) {
    const risk = formatRisk(risks[way]!);
    if (way === best) return say.triedBest({ way, risk });
    if (result === 'best') return say.triedAsSafe({ way, best });
    if (way === played) return say.triedAgain({ way, risk });
    return say.triedWorse({ way, risk, played, playedRisk: formatRisk(risks[played]!) });
  },
};
