// A 2048 game under review: its board, and the engine's verdicts on it.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Review2048 } from '../../../coach/review/2048.js';
import { playersOf, type SharedGame } from '../../../session/shared-game.js';
import { describeSkillAndLuck } from '../../../coach/review/summary.js';
import { ok, unwrap, type Result } from '../../../core/result.js';
import { advance, advanceAll, frameAt } from '../../../core/timeline.js';
import type { Timeline2048 } from '../../../games/2048/game.js';
import { replay2048, type Record2048 } from '../../../games/2048/record.js';
import type { Direction } from '../../../games/2048/tilt.js';
import { describeResult2048, DIRECTION_NAMES } from '../../../session/2048-narration.js';
import { Board2048, type CellMark } from '../../boards/2048/board.js';
import { directionOfKey } from '../../boards/2048/input.js';
import { engine2048, loadWeights } from '../../platform/engines/engines.js';
import { Icon } from '../../ui/icon.js';
import { useKeys } from '../../ui/keys.js';
import { analysisLink2048 } from '../../../coach/analysis/links.js';
import type { BoardView, Subject } from './subject.js';

const MOVES_BETWEEN_PAUSES = 2000;

/** A record may hold a million moves, so the page gets a turn now and then. */
async function replayGently(record: Record2048): Promise<Result<Timeline2048>> {
  let replayed = replay2048({ ...record, moves: record.moves.slice(0, 1) });
  for (let at = 1; replayed.ok && at < record.moves.length; at += MOVES_BETWEEN_PAUSES) {
    if (at > 1) await new Promise((resume) => setTimeout(resume));
    replayed = advanceAll(replayed.value, record.moves.slice(at, at + MOVES_BETWEEN_PAUSES));
  }
  return replayed;
}

/** Replays a record, ready for review. */
export async function subject2048(game: SharedGame, record: Record2048): Promise<Result<Subject>> {
  const replayed = await replayGently(record);
  if (!replayed.ok) return replayed;
  const timeline = replayed.value;
  const review = new Review2048(timeline);

  function Board({ at, played, better, tried, onMove, onSettled }: BoardView): VNode {
    const frame = useMemo(() => frameAt(timeline, at), [at]);
    const shown = tried === undefined ? frame : unwrap(advance(frame, tried as Direction));
    // Tiles slide only on a step forward: any other way, the slide would come from nowhere.
    const lastAt = useRef(at);
    const isStep = useMemo(() => at === lastAt.current + 1 && !onMove, [at]);
    lastAt.current = at;
    useEffect(() => onSettled?.(at), [at]);
    useKeys((event) => {
      const direction = onMove && directionOfKey(event);
      if (direction) onMove(direction);
      return direction !== undefined;
    });
    const spawn = frame.events.find((event) => event.type === 'spawned');
    const marks: CellMark[] =
      spawn && !onMove && review.verdicts[at - 1]?.badSpawn
        ? [{ at: spawn.at, kind: 'bad', label: 'an unlucky spawn' }]
        : [];
    const isMarked = tried === undefined;
    return (
      <Board2048
        grid={shown.state.grid}
        events={isStep || tried !== undefined ? shown.events : []}
        step={`${at} ${tried}`}
        marks={marks}
        arrow={isMarked ? (better as Direction | undefined) : undefined}
        onSwipe={onMove}
      >
        {isMarked && played && (
          <span class={`board-arrow played ${played.isError ? 'bad' : ''} ${played.move}`}>
            <Icon name={played.move as Direction} />
          </span>
        )}
      </Board2048>
    );
  }

  return ok({
    game,
    players: playersOf(game),
    length: timeline.moves.length,
    result: describeResult2048(timeline),
    beatMs: 250,
    verdicts: review.verdicts,
    Board,
    async *judge(signal) {
      const hasNetwork = await loadWeights(timeline.start.grid.length);
      signal.throwIfAborted();
      review.keepOnly(hasNetwork ? 'network' : 'heuristic');
      yield* review.pass(await engine2048(), signal);
    },
    isRough: () => review.note !== undefined,
    overview: () => review.note ?? describeSkillAndLuck(review.verdicts),
    refusal(at, direction) {
      const step = timeline.game.play(frameAt(timeline, at).state, direction as Direction);
      return step.ok ? undefined : step.error.message;
    },
    async attempt({ index }, move) {
      const { equals, best, played } = review.verdicts[index]!;
      const name = DIRECTION_NAMES[move as Direction];
      if (move === best) return { isRight: true, text: `${name} is the engine’s choice too.` };
      if (equals.includes(move as Direction))
        return { isRight: true, text: `${name} is as good as the engine’s choice, ${best}.` };
      const fault = move === played ? 'is what was played' : 'gives something away too';
      return { isRight: false, text: `${name} ${fault}. There is a better move.` };
    },
    analysisLink: (at) => analysisLink2048(frameAt(timeline, at).state.grid),
  });
}
