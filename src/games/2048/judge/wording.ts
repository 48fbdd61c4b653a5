// Every sentence of a 2048 review.
import { capitalised, counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { RISK_MOVES } from '../engine/service.js';
import { largestMerge } from '../rules/game.js';
import { describeResult2048, DIRECTION_NAMES, formatRisk } from '../play/narration.js';
import type { Wording } from '../../../coach/review/judge.js';
import { isError } from '../../../coach/review/verdict.js';
import { downfallOf } from './downfall.js';
import type { Subject2048, Verdict2048 } from './judge.js';
import { cellsToMark, describeFault, placesOf } from './reason-text.js';

const DOWNFALLS = {
  play: 'Lost by play: this move did most harm.',
  luck: 'Lost by luck: the next tile did most harm.',
  drift: 'No error or rare tile lost the game. The risk grew most here.',
};

const sizeOf = ({ timeline: { start } }: Subject2048): string =>
  `${start.grid.length}×${start.grid.length}`;
const raises = ({ before, after }: Verdict2048): boolean =>
  formatRisk(before) !== formatRisk(after);
const describeRise = ({ before, after }: Verdict2048): string =>
  `from ${formatRisk(before)} to ${formatRisk(after)}`;

function describeError(verdict: Verdict2048): string {
  const { played, best, reason } = verdict;
  const rise = `raised your risk ${describeRise(verdict)}`;
  const better = `${DIRECTION_NAMES[best]} was safer.`;
  if (!reason) return `Tilting ${played} ${rise}. ${better}`;
  return `Tilting ${played} ${describeFault(reason)}. ${raises(verdict) ? `That ${rise}. ` : ''}${better}`;
}

function describeDownfall(
  verdicts: readonly Verdict2048[],
  { timeline }: Subject2048,
): string | undefined {
  const { cause, verdict } = downfallOf(verdicts, timeline) ?? {};
  if (!verdict) return undefined;
  const move = `move ${formatNumber(verdict.index + 1)}`;
  if (cause === 'play') return `The game was lost by play, and ${move} did most harm.`;
  if (cause === 'luck')
    return `The game was lost by luck, and the new tile after ${move} did most harm.`;
  return `Neither errors nor unlikely tiles explain this loss. The risk grew most after ${move}.`;
}

export const WORDING_2048: Wording<Verdict2048, Subject2048> = {
  setting: sizeOf,
  result: ({ timeline }) => describeResult2048(timeline),
  overview(verdicts, subject) {
    if (verdicts.length > 0 && verdicts.every(({ grade }) => grade === 'ungraded'))
      return `The engine is too weak on this ${sizeOf(subject)} board to judge it, so it grades no move.`;
    const errors = verdicts.filter(isError).length;
    const raised = errors === 0 ? 'No move' : counted(errors, 'move');
    return (
      describeDownfall(verdicts, subject) ??
      `The board still has moves. ${raised} raised your risk by much.`
    );
  },
  chart: (verdicts) => ({
    title: `Risk of losing within ${RISK_MOVES} moves`,
    // Small risks would be a flat line on an even scale.
    heightOf: (risk) => risk ** Math.log10(2),
    labels: { low: '0%', middle: '10%', high: '100% risk' },
    milestones: verdicts
      .filter(({ newTop }) => newTop)
      .map(({ index, newTop }) => ({ at: index + 1, label: String(newTop) })),
  }),
  places: ({ reason, size }) => placesOf(cellsToMark(reason), size),
  grade: ({ grade }) => (grade === 'ungraded' ? 'Not graded' : capitalised(grade)),
  comment(verdict) {
    const { played, best, grade, lapse } = verdict;
    if (grade === 'ungraded') return `You tilted ${played}.`;
    if (grade === 'forced') return `Tilting ${played} was the only move.`;
    if (grade === 'best') return `Tilting ${played} was best.`;
    if (grade === 'good' && lapse)
      return `Tilting ${played} pulled the ${lapse.tile} out of its corner. ${DIRECTION_NAMES[lapse.keeping]} keeps the corner, at about the same risk.`;
    if (grade === 'good' && !raises(verdict))
      return `Tilting ${played} was about as good as any, with a risk of ${formatRisk(verdict.after)}.`;
    if (grade === 'good')
      return `Tilting ${played} was about as safe as ${best}, the engine’s choice.`;
    return describeError(verdict);
  },
  warning: ({ played, reason }) =>
    `${DIRECTION_NAMES[played]} ${describeFault(reason!, 'conditional')}.`,
  downfall(verdicts, { timeline }) {
    const downfall = downfallOf(verdicts, timeline);
    return downfall && DOWNFALLS[downfall.cause];
  },
  badLuck: ({ spawn: { at, value } }) =>
    `The new ${value} in row ${at.row + 1}, column ${at.col + 1} was bad luck: most tiles would have done far less harm.`,
  merit({ events }) {
    const { direction } = events.find((event) => event.type === 'tilted')!;
    const made = largestMerge(events);
    return made > 0 ? `${DIRECTION_NAMES[direction]} makes ${made}.` : undefined;
  },
  played: ({ played }) => `you tilted ${played}`,
  secondTry({ verdict: { best, played, risks }, move, result }) {
    const [name, risk] = [DIRECTION_NAMES[move], formatRisk(risks[move]!)];
    if (move === best) return `${name} is the engine’s choice too, with a risk of ${risk}.`;
    if (result === 'best') return `${name} is as safe as the engine’s choice, ${best}.`;
    if (move === played) return `${name} is what was played, with a risk of ${risk}.`;
    return `${name} has a risk of ${risk}, against ${formatRisk(risks[played]!)} for ${played}. Another is safer.`;
  },
};
