// A finished review as text for people, and as JSON for programs.
import {
  countErrors,
  describeGrade,
  describeVerdict,
  formatAccuracy,
  learnerSeats,
  type AnyVerdict,
} from '../../coach/review/summary.js';
import { accuracyOf, judged, keyMoments } from '../../coach/review/verdict.js';
import { formatNumber } from '../../core/text.js';
import { SIDES } from '../../games/mancala/position.js';
import type { JudgedGame } from './judge.js';

const CHART_COLUMNS = 72;
const BARS = '▁▂▃▄▅▆▇█';

/** How the game stood, as one line of bars. */
function chartOf({ game, verdicts, players }: JudgedGame): string[] {
  const columns = Math.min(CHART_COLUMNS, verdicts.length);
  const standings = Array.from(
    { length: columns },
    (_, column) => verdicts[Math.ceil(((column + 1) * verdicts.length) / columns) - 1]!.after,
  );
  const high = Math.max(1, ...standings.map(Math.abs));
  const low = game === 'mancala' ? -high : 0;
  const bars = standings.map((standing) =>
    BARS.charAt(Math.round(((standing - low) / (high - low)) * (BARS.length - 1))),
  );
  const subject = game === 'mancala' ? `${players[0]!.name}’s lead with best play` : 'The outlook';
  return [`${subject}, from ${formatNumber(low)} to ${formatNumber(high)}:`, `  ${bars.join('')}`];
}

function linesOn(verdict: AnyVerdict, { game, players }: JudgedGame): string[] {
  const who = game === 'mancala' ? `, ${players[verdict.seat]!.name}` : '';
  return [
    `  Move ${formatNumber(verdict.index + 1)}${who}: ${describeGrade(verdict)}`,
    `    ${describeVerdict(verdict)}`,
    ...('badSpawn' in verdict ? [`    ${verdict.badSpawn}`] : []),
  ];
}

/** The summary, then the moves that mattered most, or with `all` every move. */
export function reportAsText(review: JudgedGame, all: boolean): string {
  const { heading, overview, players, verdicts } = review;
  if (verdicts.length === 0) return `${heading}\nThere are no moves to review.`;
  const scores = players.map(({ name }, seat) => {
    const own = judged(verdicts, [seat]);
    return `${name}: ${formatAccuracy(accuracyOf(own))} accuracy, ${countErrors(own)}.`;
  });
  const listed = all ? verdicts : keyMoments(judged(verdicts, learnerSeats(players)));
  const title = all ? 'Every move:' : 'The moves that mattered most:';
  const moves = listed.length > 0 ? ['', title, ...listed.flatMap((v) => linesOn(v, review))] : [];
  return [heading, ...scores, overview, '', ...chartOf(review), ...moves].join('\n');
}

function moveAsJson(verdict: AnyVerdict): object {
  const { played, best, loss, grade } = verdict;
  const common = { played, best, loss, grade, comment: describeVerdict(verdict) };
  if (!('proven' in verdict))
    return {
      ...common,
      luck: verdict.luck,
      badSpawn: 'badSpawn' in verdict,
      source: verdict.source,
    };
  const { proven, seat, value, swing } = verdict;
  return { ...common, proven, side: SIDES[seat], value, swing };
}

/** `accuracy` is over all the moves; `players` has each seat's own. */
export function reportAsJson({ game, players, verdicts }: JudgedGame): object {
  return {
    game,
    accuracy: accuracyOf(verdicts),
    players: players.map(({ name }, seat) => ({
      name,
      accuracy: accuracyOf(judged(verdicts, [seat])),
    })),
    keyMoves: keyMoments(judged(verdicts, learnerSeats(players))).map(({ index }) => index + 1),
    moves: verdicts.map(moveAsJson),
  };
}
