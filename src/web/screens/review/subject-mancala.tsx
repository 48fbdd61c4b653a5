// A Mancala game under review: its board, and how the solver's time is spent on it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { MancalaReview, type Appraise } from '../../../coach/review/mancala.js';
import { playersOf, type SharedGame } from '../../../session/shared-game.js';
import { describeTurningPoint, learnerSeats } from '../../../coach/review/summary.js';
import { judged } from '../../../coach/review/verdict.js';
import { ok, unwrap, type Result } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import { advance, frameAt } from '../../../core/timeline.js';
import { pitHole, SIDES } from '../../../games/mancala/position.js';
import { replayMancala, type MancalaRecord } from '../../../games/mancala/record.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { pitAt } from '../../../games/mancala/sow.js';
import { describeValue } from '../../../games/mancala/value-text.js';
import { describeResult } from '../../../session/mancala-narration.js';
import { MancalaBoard } from '../../boards/mancala/board.js';
import type { HoleMark } from '../../boards/mancala/holes.js';
import { pitOfKey } from '../../boards/mancala/input.js';
import { mancalaEngine } from '../../platform/engines/engines.js';
import { useKeys } from '../../ui/keys.js';
import { notify } from '../../ui/notices.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import { boardSettings } from '../../parts/mancala/board-settings.js';
import type { BoardView, Subject } from './subject.js';

// Every move gets a quick look. The time that is left of the review then goes to proofs.
const FIRST_LOOK_MS = 200;
const SECOND_LOOK_MS = 2500;
const REVIEW_MS = 8000;
const THOROUGH_LOOK_MS = 30_000;

/** Replays a record, ready for review. */
export function mancalaSubject(game: SharedGame, record: MancalaRecord): Result<Subject> {
  const replayed = replayMancala(record);
  if (!replayed.ok) return replayed;
  const timeline = replayed.value;
  const rules = completeRules(record.rules);
  const players = playersOf(game);
  const names = { south: players[0]!.name, north: players[1]!.name };
  const review = new MancalaReview(timeline);

  const appraiser =
    (signal: AbortSignal, timeMs: () => number): Appraise =>
    async (position, alsoPit) =>
      (await mancalaEngine()).analyse(
        { position, rules, alsoPit, bestOnly: true, timeMs: timeMs() },
        signal,
      );

  function Board({ at, played, better, tried, onMove, onSettled }: BoardView): VNode {
    const frame = useMemo(() => frameAt(timeline, at), [at]);
    const shown = useMemo(
      () => (tried === undefined ? frame : unwrap(advance(frame, Number(tried)))),
      [frame, tried],
    );
    useKeys((event) => {
      const pit = pitOfKey(event);
      if (pit !== undefined) onMove?.(pit);
      return pit !== undefined;
    });
    const holeOf = (pit: unknown): number => pitHole(frame.state.turn, Number(pit));
    const marks: HoleMark[] = [];
    if (played) {
      const kind = played.isError ? 'bad' : 'plain';
      marks.push({ hole: holeOf(played.move), kind, label: 'played', tag: 'Played' });
    }
    if (better) marks.push({ hole: holeOf(better), kind: 'good', label: 'better', tag: 'Best' });
    const playHole = (hole: number): void => {
      const pit = pitAt(frame.state, hole);
      if (pit.ok) onMove?.(pit.value);
      else notify({ kind: 'warning', text: pit.error.message, topic: 'invalid move' });
    };
    return (
      <MancalaBoard
        {...boardSettings()}
        timeline={shown}
        names={names}
        near={SIDES[learnerSeats(players)[0]!]}
        marks={tried === undefined ? marks : []}
        showCounts
        readOnly={!onMove}
        waiting={tried !== undefined}
        onHole={onMove && playHole}
        onSettled={() => onSettled?.(at)}
      />
    );
  }

  return ok({
    game,
    players,
    length: timeline.moves.length,
    result: describeResult(timeline, names),
    beatMs: 900,
    verdicts: review.verdicts,
    Board,
    async *judge(signal, thorough) {
      if (thorough) return yield* review.pass(appraiser(signal, () => THOROUGH_LOOK_MS));
      const deadline = performance.now() + REVIEW_MS;
      const timeLeft = (): number => deadline - performance.now();
      yield* review.pass(appraiser(signal, () => FIRST_LOOK_MS));
      if (timeLeft() < 2 * FIRST_LOOK_MS) return;
      for await (const verdict of review.pass(
        appraiser(signal, () => Math.min(SECOND_LOOK_MS, timeLeft())),
      )) {
        yield verdict;
        if (timeLeft() < 2 * FIRST_LOOK_MS) return;
      }
    },
    overview: () => describeTurningPoint(judged(review.verdicts), players),
    refusal(at, pit) {
      const step = timeline.game.play(frameAt(timeline, at).state, Number(pit));
      return step.ok ? undefined : step.error.message;
    },
    async attempt(verdict, move, signal) {
      const pit = Number(move);
      const known = review.verdicts[verdict.index]!;
      let { value, proven } = known;
      let loss = pit === known.played ? known.loss : 0;
      if (pit !== known.best && pit !== known.played) {
        const position = frameAt(timeline, verdict.index).state;
        const analysis = await appraiser(signal, () => SECOND_LOOK_MS)(position, pit);
        ({ value, proven } = analysis);
        loss = value - analysis.pits[pit]!;
      }
      const outcome = `Pit ${pit} ${proven ? '' : 'looks '}${describeValue(value - loss, proven)}`;
      return loss <= 0
        ? { isRight: true, text: `${outcome}, and no move does better.` }
        : { isRight: false, text: `${outcome}. Another is ${counted(loss, 'stone')} better.` };
    },
    analysisLink: (at) => mancalaAnalysisLink(frameAt(timeline, at).state, rules),
  });
}
