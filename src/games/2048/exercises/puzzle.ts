// A 2048 puzzle as an exercise. What is said of it comes from its play-outs and its reasons.
import { ok } from '../../../core/result.js';
import { capitalised } from '../../../core/text.js';
import { startTimeline } from '../../../core/timeline.js';
import { RISK_MOVES } from '../engine/service.js';
import { GAME_2048, type Event2048, type State2048 } from '../rules/game.js';
import { restoreState } from '../rules/record.js';
import { DIRECTIONS, traceTilt, type Direction } from '../rules/tilt.js';
import { DIRECTION_NAMES, formatRisk } from '../play/narration.js';
import { cellsToMark, placesOf, describeFault } from '../judge/reason-text.js';
import type { Exercise } from '../../../coach/exercises/exercise.js';
import type { Puzzle2048 } from './exercise-file.js';

/** The wrong tilts, the safest first. */
function rivalsOf({ best, risks }: Puzzle2048): Direction[] {
  return DIRECTIONS.filter((way) => way !== best && way in risks).sort(
    (a, b) => risks[a]! - risks[b]!,
  );
}

function explainWrongTilt({ risks, reasons }: Puzzle2048, tilt: Direction): string {
  const reason = reasons[tilt];
  const fault = reason ? `It ${describeFault(reason, 'conditional')}. ` : '';
  return `${fault}From there the engine lost ${formatRisk(risks[tilt]!)} of its games within ${RISK_MOVES} moves.`;
}

/** The tilt that the answer speaks against, if any has a reason. */
function explainedRival(puzzle: Puzzle2048): Direction | undefined {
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

/** A puzzle ends with its tilt, so no new tile follows. */
const TILT_ONLY: typeof GAME_2048 = {
  ...GAME_2048,
  play(state, direction) {
    const { grid, events } = traceTilt(state.grid, direction);
    return events.length > 0
      ? ok({ state: { ...state, grid }, events })
      : GAME_2048.play(state, direction);
  },
};

/** A wrong tilt is explained where it stands, and the right one is played. */
export function puzzleExercise(puzzle: Puzzle2048): Exercise<State2048, Direction, Event2048> {
  const { grid, best, reasons } = puzzle;
  const badge = capitalised(puzzle.difficulty);
  const solution = { text: explainAnswer(puzzle), tone: 'good', badge } as const;
  const faultOf = (tilt?: Direction): number[] =>
    placesOf(cellsToMark(tilt && reasons[tilt]), grid.length);
  return {
    start: startTimeline(TILT_ONLY, restoreState({ grid })),
    wrongMove: 'refused',
    task: () => ({
      title: 'Find the safe tilt',
      text: 'One tilt is far safer than the rest.',
      badge,
      spoken: 'with the board',
    }),
    judge(_, tilt) {
      if (tilt === best) return { result: 'solved', comment: { title: 'Solved!', ...solution } };
      const text = explainWrongTilt(puzzle, tilt);
      const marks = { mistake: tilt, places: faultOf(tilt) };
      return {
        result: 'wrong',
        comment: { title: `Not ${tilt}`, text, tone: 'bad', badge, marks },
      };
    },
    answer: {
      comment: {
        title: 'The answer',
        ...solution,
        marks: { answer: best, places: faultOf(explainedRival(puzzle)) },
      },
    },
  };
}
