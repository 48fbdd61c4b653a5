// 2048's lesson, course and puzzles.
import type { VNode } from 'preact';
import { analysisLink2048 } from '../../../../coach/analysis/links.js';
import {
  EXERCISES_FILE,
  parseExercises,
  puzzleId,
  type Puzzle2048,
} from '../../../../games/2048/exercises/exercise-file.js';
import { COURSE_2048, lesson2048 } from '../../../../games/2048/exercises/lessons.js';
import { puzzleExercise } from '../../../../games/2048/exercises/puzzle.js';
import { hrefOf } from '../../../../core/routes.js';
import { BOARD_2048 } from '../adapter.js';
import { hintKey, tiltLetters } from '../keys.js';
import { Button } from '../../../ui/button.js';
import { Lesson } from '../../../features/exercises/lesson.js';
import { Puzzles, type PuzzleSet } from '../../../features/exercises/puzzles.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';

export function Lesson2048Screen(): VNode {
  const steps = lesson2048({ tilt: tiltLetters(), hint: hintKey() });
  return <Lesson kind="lesson" steps={steps} board={BOARD_2048} />;
}

export function Course2048Screen(): VNode {
  return <Lesson kind="course" steps={COURSE_2048} board={BOARD_2048} />;
}

const help = (): Record<string, string> => ({
  'The task':
    'One tilt is far safer than the rest. A tilt’s risk is the share of games that the engine lost within 100 moves, playing on from it.',
  Difficulty:
    'A rule of thumb finds the answer to an easy puzzle at a glance, and to a medium one by looking ahead. It misses a hard one.',
  Keys: `Tilt with the arrows or ${tiltLetters()}. N is the next puzzle, and B has a screen reader read the board.`,
});

const PUZZLES: PuzzleSet<Puzzle2048> = {
  game: '2048',
  board: BOARD_2048,
  purpose: 'teaching',
  allSolved: 'You have solved every puzzle of this kind. Try another difficulty, or the drills.',
  idOf: puzzleId,
  kindOf: ({ difficulty }) => ({ difficulty }),
  exerciseOf: puzzleExercise,
  analysisLink: ({ grid }) => analysisLink2048(grid),
};

export function Puzzles2048Screen(): VNode {
  return (
    <WithAsset title="2048 puzzles" file={EXERCISES_FILE} parse={parseExercises}>
      {({ puzzles }) => (
        <Puzzles set={PUZZLES} puzzles={puzzles} help={help()}>
          <Button icon="flag" href={hrefOf('/2048/drills')}>
            Drills
          </Button>
        </Puzzles>
      )}
    </WithAsset>
  );
}
