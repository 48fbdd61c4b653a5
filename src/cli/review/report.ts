// A finished review as text for people, and as JSON for programs.
import type { Verdict2048 } from '../../coach/review/2048/judge.js';
import type { Subject } from '../../coach/review/judge.js';
import type { MancalaVerdict } from '../../coach/review/mancala/judge.js';
import type { Review } from '../../coach/review/review.js';
import { accuracyOf, judged, keyMoments, type Verdict } from '../../coach/review/verdict.js';
import {
  countErrors,
  describeBadLuck,
  formatAccuracy,
  nameMove,
  wordingOf,
} from '../../coach/review/words.js';
import type { GameName } from '../../core/game.js';
import { formatNumber } from '../../core/text.js';
import { kindOf } from '../../games/registry.js';

const CHART_COLUMNS = 72;
const BARS = '▁▂▃▄▅▆▇█';

const OWN_FIELDS: Record<GameName, { of(verdict: Verdict): object }> = {
  mancala: {
    of: ({ isProvisional, side, value, swing, choice }: MancalaVerdict) => ({
      proven: !isProvisional,
      side,
      value,
      swing,
      choice,
    }),
  },
  '2048': {
    of: ({ luck, badLuck, source }: Verdict2048) => ({ luck, badSpawn: !!badLuck, source }),
  },
};

/** How the game stood, as one line of bars. */
function chartOf(verdicts: readonly Verdict[], { players: [first, second] }: Subject): string[] {
  const columns = Math.min(CHART_COLUMNS, verdicts.length);
  const standings = Array.from(
    { length: columns },
    (_, column) => verdicts[Math.ceil(((column + 1) * verdicts.length) / columns) - 1]!.after,
  );
  const high = Math.max(1, ...standings.map(Math.abs));
  const low = second ? -high : 0;
  const bars = standings.map((standing) =>
    BARS.charAt(Math.round(((standing - low) / (high - low)) * (BARS.length - 1))),
  );
  const title = second ? `${first!.name}’s lead with best play` : 'The outlook';
  return [`${title}, from ${formatNumber(low)} to ${formatNumber(high)}:`, `  ${bars.join('')}`];
}

function linesOn(verdict: Verdict, subject: Subject): string[] {
  const words = wordingOf(verdict);
  const luck = describeBadLuck(verdict);
  return [
    `  ${nameMove(verdict.index, subject, verdict.seat)}: ${words.grade(verdict)}`,
    `    ${words.comment(verdict)}`,
    ...(luck ? [`    ${luck}`] : []),
  ];
}

/** The summary, then the moves that mattered most, or with `all` every move. */
export function reportAsText(review: Review, all: boolean): string {
  const { subject } = review;
  const verdicts = judged(review.verdicts);
  const words = wordingOf(subject.record);
  const heading = `${kindOf(subject.record).title} (${words.setting(subject)}). ${words.result(subject)}`;
  if (verdicts.length === 0) return `${heading}\nThere are no moves to review.`;
  const scores = subject.players.map(({ name }, seat) => {
    const own = judged(verdicts, [seat]);
    return `${name}: ${formatAccuracy(accuracyOf(own))} accuracy, ${countErrors(own)}.`;
  });
  const listed = all ? verdicts : keyMoments(review.lessons);
  const title = all ? 'Every move:' : 'The moves that mattered most:';
  const moves = listed.length > 0 ? ['', title, ...listed.flatMap((v) => linesOn(v, subject))] : [];
  const overview = words.overview(verdicts, subject);
  return [heading, ...scores, overview, '', ...chartOf(verdicts, subject), ...moves].join('\n');
}

function moveAsJson(verdict: Verdict): object {
  const { game, played, best, loss, grade } = verdict;
  const comment = wordingOf(verdict).comment(verdict);
  return { played, best, loss, grade, comment, ...OWN_FIELDS[game].of(verdict) };
}

/** `accuracy` is over all the moves; `players` has each seat's own. */
export function reportAsJson({ subject, verdicts, lessons }: Review): object {
  return {
    game: subject.record.game,
    accuracy: accuracyOf(judged(verdicts)),
    players: subject.players.map(({ name }, seat) => ({
      name,
      accuracy: accuracyOf(judged(verdicts, [seat])),
    })),
    keyMoves: keyMoments(lessons).map(({ index }) => index + 1),
    moves: judged(verdicts).map(moveAsJson),
  };
}
