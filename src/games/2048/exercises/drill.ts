// A drill as an exercise: a game up to a tile, with the engine's comment on every move.
import { messageOf, unwrap } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import type { Event2048, State2048, Timeline2048 } from '../rules/game.js';
import { frameAt } from '../../../core/timeline.js';
import { isGameOver, maxTile } from '../rules/grid.js';
import { playedMoves } from '../rules/played-moves.js';
import { record2048, replay2048 } from '../rules/record.js';
import { tilt, type Direction } from '../rules/tilt.js';
import { formatRisk } from '../play/narration.js';
import { judgeMoves, type JudgingEngine, type Verdict2048 } from '../judge/judge.js';
import { isCornered } from '../judge/corner.js';
import { WORDING_2048 } from '../judge/wording.js';
import { isError } from '../../../coach/review/verdict.js';
import type { Comment, Exercise, Judgement } from '../../../coach/exercises/exercise.js';
import { wordingOf } from '../../../coach/review/words.js';
import type { Drill } from './exercise-file.js';

/** Below this the engine copes with any tilt, so its favourite teaches nothing. */
const CALM_RISK = 0.01;

type DrillComment = Comment<Direction>;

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

function feedbackOn({ advice }: Drill, verdict: Verdict2048, timeline: Timeline2048): string {
  const { played, index, after } = verdict;
  if (isError(verdict) || after >= CALM_RISK) return wordingOf(verdict).comment(verdict);
  const { grid } = frameAt(timeline, index).state;
  return isCornered(grid) && !isCornered(tilt(grid, played).grid)
    ? `Tilting ${played} took your largest tile out of its corner. The engine would cope, but try Undo.`
    : `Tilting ${played} was safe. ${advice}`;
}

/** Rounded down, so that 100 means that it never failed. */
export function describeEngineRate({ engineRate }: Drill): string {
  return `The engine gets there ${Math.floor(100 * engineRate + 1e-9)} times in 100.`;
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
    title: `Make ${drill.goal}`,
    text: verdict.note ?? feedbackOn(drill, verdict, line),
    ...(isWrong
      ? { tone: 'bad', badge: `${WORDING_2048.grade(verdict)} · risk ${risk}` }
      : { spoken: 'never', badge: isGraded ? `Risk ${risk}` : undefined }),
  };
  const { played, best } = verdict;
  const marks = isWrong
    ? { mistake: played, better: best, places: WORDING_2048.places(verdict) }
    : {};
  return [comment, { ...comment, marks }];
}

/** Every move counts at once, and the engine's comment on it follows. */
export function drillExercise(
  drill: Drill,
  seed: string,
  engine: JudgingEngine,
): Exercise<State2048, Direction, Event2048> {
  const title = `Make ${drill.goal}`;
  const rate = describeEngineRate(drill);
  const judged = (line: Timeline2048, comment: DrillComment): Judgement<Direction> => {
    const phase = phaseOfDrill(drill, line);
    if (phase === 'open') return { result: 'right', comment };
    if (phase === 'lost')
      return {
        result: 'wrong',
        comment: { title: 'No moves left', text: comment.text, tone: 'bad' },
      };
    const text = `It took ${counted(line.moves.length, 'move')}. ${rate}`;
    return { result: 'solved', comment: { title: `You made ${drill.goal}!`, text, tone: 'good' } };
  };
  const check = async (line: Timeline2048, signal: AbortSignal): Promise<Judgement<Direction>> => {
    try {
      const [comment, takenBack] = commentsOn(
        drill,
        await judgeLastMove(line, engine, signal),
        line,
      );
      return { ...judged(line, comment), takenBack };
    } catch (error) {
      const text = `The engine could not answer. ${messageOf(error)}`;
      return judged(line, { title, text, spoken: 'never' });
    }
  };
  return {
    start: beginDrill(drill, seed),
    wrongMove: 'stays',
    task: ({ moves }) => ({
      title,
      text: `${drill.advice} ${rate}`,
      spoken: moves === '' ? undefined : 'never',
    }),
    judge: (line) => ({
      ...judged(line, { title, text: '', spoken: 'never' }),
      check: (signal) => check(line, signal),
    }),
  };
}
