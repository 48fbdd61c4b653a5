// A drill as an exercise: a game up to a tile, with the engine's comment on every move.
import { unwrap } from '../../../core/result.js';
import * as say from '../../../messages/compiled/drills.js';
import type { Event2048, State2048, Timeline2048 } from '../rules/game.js';
import { frameAt } from '../../../core/timeline.js';
import { isGameOver, maxTile } from '../rules/grid.js';
import { playedMoves } from '../rules/played-moves.js';
import { record2048, replay2048 } from '../rules/record.js';
import { tilt, type Direction } from '../rules/tilt.js';
import { formatRisk } from '../play/advice.js';
import { judgeMoves, type JudgingEngine, type Verdict2048 } from '../judge/judge.js';
import { isCornered } from '../judge/corner.js';
import { isError } from '../../../coach/review/verdict.js';
import type { Comment, Exercise, Judgement } from '../../../coach/exercises/exercise.js';
import { wordingOf } from '../../../coach/review/words.js';
import type { Drill } from './exercise-file.js';

/** Below this the engine copes with any tilt, so its favourite teaches nothing. */
const CALM_RISK = 0.01;

type DrillComment = Comment<Direction>;

export const DRILL_WORDS: Record<Drill['id'], { title: string; advice: string }> = {
  chain: { title: say.chainTitle, advice: say.chainAdvice },
  win: { title: say.winTitle, advice: say.winAdvice },
  corner: { title: say.cornerTitle, advice: say.cornerAdvice },
  trapped: { title: say.trappedTitle, advice: say.trappedAdvice },
  lifted: { title: say.liftedTitle, advice: say.liftedAdvice },
  '4096': { title: say.to4096Title, advice: say.to4096Advice },
  '8192': { title: say.to8192Title, advice: say.to8192Advice },
  '16384': { title: say.to16384Title, advice: say.to16384Advice },
  rescue: { title: say.rescueTitle, advice: say.rescueAdvice },
  '32768': { title: say.to32768Title, advice: say.to32768Advice },
};

function beginDrill({ grid }: Pick<Drill, 'grid'>, seed: string): Timeline2048 {
  return unwrap(replay2048({ ...record2048(grid.length, seed), start: { grid } }));
}

function phaseOfDrill(
  { goal }: Pick<Drill, 'goal'>,
  { state: { grid } }: Timeline2048,
): 'open' | 'reached' | 'lost' {
  if (maxTile(grid) >= goal) return 'reached';
  return isGameOver(grid) ? 'lost' : 'open';
}

async function judgeLastMove(
  timeline: Timeline2048,
  engine: JudgingEngine,
  signal?: AbortSignal,
): Promise<Verdict2048> {
  const index = timeline.moves.length - 1;
  await engine.load(timeline.state.grid.length);
  const [verdict] = await judgeMoves([...playedMoves(timeline, index)], index, engine, signal);
  return verdict!;
}

function feedbackOn({ id }: Drill, verdict: Verdict2048, timeline: Timeline2048): string {
  const { played, index, after } = verdict;
  if (isError(verdict) || after >= CALM_RISK) return wordingOf(verdict).comment(verdict);
  const { grid } = frameAt(timeline, index).state;
  return isCornered(grid) && !isCornered(tilt(grid, played).grid)
    ? say.leftCorner({ tilt: played })
    : `${say.wasSafe({ tilt: played })} ${DRILL_WORDS[id].advice}`;
}

/** Rounded down, so that 100 means that it never failed. */
export function describeEngineRate({ engineRate }: Drill): string {
  return say.engineRate({ times: Math.floor(100 * engineRate + 1e-9) });
}

/** The comments on the last move of `line`: while it is on the board, and once it is undone. */
function commentsOn(
  drill: Drill,
  verdict: Verdict2048,
  line: Timeline2048,
): [DrillComment, DrillComment] {
  const isGraded = verdict.grade !== 'ungraded';
  const isWrong = isGraded && isError(verdict);
  const risk = formatRisk(verdict.after);
  const comment: DrillComment = {
    title: say.make({ tile: String(drill.goal) }),
    text: verdict.note ?? feedbackOn(drill, verdict, line),
    badge: isGraded ? say.risk({ risk }) : undefined,
    ...(isWrong ? { title: wordingOf(verdict).grade(verdict), tone: 'bad' } : { spoken: 'never' }),
  };
  const { played, best } = verdict;
  const marks = isWrong
    ? { mistake: played, better: best, places: wordingOf(verdict).places(verdict) }
    : {};
  return [comment, { ...comment, marks }];
}

/** Every move counts at once, and the engine's comment on it follows. */
export function drillExercise(
  drill: Drill,
  seed: string,
  engine: JudgingEngine,
): Exercise<State2048, Direction, Event2048> {
  const title = say.make({ tile: String(drill.goal) });
  const rate = describeEngineRate(drill);
  const judged = (line: Timeline2048, comment: DrillComment): Judgement<Direction> => {
    const phase = phaseOfDrill(drill, line);
    if (phase === 'open') return { result: 'right', comment };
    if (phase === 'lost')
      return {
        result: 'wrong',
        comment: { title: say.noMoves, text: comment.text, task: say.undoOrRestart, tone: 'bad' },
      };
    const text = `${say.took({ moves: line.moves.length })} ${rate}`;
    return {
      result: 'solved',
      comment: { title: say.made({ tile: String(drill.goal) }), text, tone: 'good' },
    };
  };
  const check = async (line: Timeline2048, signal: AbortSignal): Promise<Judgement<Direction>> => {
    try {
      const [comment, takenBack] = commentsOn(
        drill,
        await judgeLastMove(line, engine, signal),
        line,
      );
      return { ...judged(line, comment), takenBack };
    } catch {
      return judged(line, { title, text: say.noComment, spoken: 'never' });
    }
  };
  return {
    start: beginDrill(drill, seed),
    wrongMove: 'stays',
    task: ({ moves }) => ({
      title,
      text: `${DRILL_WORDS[drill.id].advice} ${rate}`,
      spoken: moves === '' ? undefined : 'never',
    }),
    judge: (line) => ({
      ...judged(line, { title, text: '', spoken: 'never' }),
      check: (signal) => check(line, signal),
    }),
  };
}
