// A 2048 puzzle as an exercise. What is said of it comes from its play-outs and its reasons.
import { ok } from '../../../core/result.js';
import { DIFFICULTY_NAMES } from '../../../coach/exercises/difficulty.js';
import * as common from '../../../messages/compiled/exercise.js';
import * as say from '../../../messages/compiled/puzzles-2048.js';
import { startTimeline } from '../../../core/timeline.js';
import { RISK_MOVES } from '../engine/service.js';
import { GAME_2048, type Event2048, type State2048 } from '../rules/game.js';
import { restoreState } from '../rules/record.js';
import { DIRECTIONS, traceTilt, type Direction } from '../rules/tilt.js';
import { formatRisk } from '../play/advice.js';
import { cellsToMark, placesOf } from '../judge/marked-cells.js';
import { warnAgainst } from '../judge/fault-words.js';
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
  const lost = say.engineLost({ risk: formatRisk(risks[tilt]!), moves: RISK_MOVES });
  return reason ? `${warnAgainst(tilt, reason)} ${lost}` : lost;
}

/** The tilt that the answer speaks against, if any has a reason. */
function explainedRival(puzzle: Puzzle2048): Direction | undefined {
  return rivalsOf(puzzle).find((way) => puzzle.reasons[way]);
}

export function explainAnswer(puzzle: Puzzle2048): string {
  const { best, risks, reasons } = puzzle;
  const rival = explainedRival(puzzle);
  const next = formatRisk(risks[rivalsOf(puzzle)[0]!]!);
  const safest = say.safest({ tilt: best, risk: formatRisk(risks[best]!), next });
  return rival ? `${safest} ${warnAgainst(rival, reasons[rival]!)}` : safest;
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
  const badge = DIFFICULTY_NAMES[puzzle.difficulty];
  const solution = { text: explainAnswer(puzzle), tone: 'good', badge } as const;
  const faultOf = (tilt?: Direction): number[] =>
    placesOf(cellsToMark(tilt && reasons[tilt]), grid.length);
  return {
    start: startTimeline(TILT_ONLY, restoreState({ grid })),
    wrongMove: 'refused',
    task: () => ({
      title: say.findTilt,
      text: say.oneIsSafer,
      badge,
      spoken: 'with-board',
    }),
    judge(_, tilt) {
      if (tilt === best)
        return { result: 'solved', comment: { title: common.solved, ...solution } };
      const text = explainWrongTilt(puzzle, tilt);
      const marks = { mistake: tilt, places: faultOf(tilt) };
      return {
        result: 'wrong',
        comment: { title: say.notTilt({ tilt }), text, tone: 'bad', badge, marks },
      };
    },
    answer: {
      comment: {
        title: common.theAnswer,
        ...solution,
        marks: { answer: best, places: faultOf(explainedRival(puzzle)) },
      },
    },
  };
}
