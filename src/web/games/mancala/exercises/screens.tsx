// Mancala's lesson, course and puzzles, and its daily puzzle.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MANCALA_COURSE, mancalaLesson } from '../../../../games/mancala/exercises/lessons.js';
import {
  DEEPEST,
  kindOfPuzzle,
  idOf,
  parsePuzzles,
  PUZZLES_FILE,
  type Puzzle,
} from '../../../../games/mancala/exercises/puzzle-file.js';
import {
  analysisLinkOf,
  puzzleExercise,
  THEME_NAMES,
} from '../../../../games/mancala/exercises/puzzle.js';
import { completeRules } from '../../../../games/mancala/rules/rules.js';
import { MANCALA_BOARD } from '../adapter.js';
import { MANCALA_VIEW } from '../view.js';
import { place } from '../../../platform/location.js';
import { settings } from '../../../platform/storage/settings.js';
import { matchSession } from '../../../features/match/session.js';
import { DailyPuzzle } from '../../../features/daily/puzzle.js';
import { Lesson } from '../../../features/exercises/lesson.js';
import { Puzzles, type PuzzleSet } from '../../../features/exercises/puzzles.js';
import { GAME_TITLES } from '../../../../core/game.js';
import * as common from '../../../../messages/compiled/exercise.js';
import * as say from '../../../../messages/compiled/puzzles-mancala.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';

/** `#/mancala/learn`, by the game's rules; with `?new`, by those chosen in the form. */
export function MancalaLessonScreen(): VNode {
  const [isFromForm] = useState(place.peek().params.has('new'));
  const game = isFromForm ? null : matchSession(MANCALA_VIEW).game;
  const rules = game ? completeRules(game.origin.rules) : completeRules(settings.value.rules);
  const steps = mancalaLesson(rules);
  return <Lesson kind="lesson" steps={steps} board={MANCALA_BOARD} isFromForm={isFromForm} />;
}

export function MancalaCourseScreen(): VNode {
  return <Lesson kind="course" steps={MANCALA_COURSE} board={MANCALA_BOARD} />;
}

const HELP = [
  { title: common.taskTopic, text: say.taskHelp },
  { title: say.themesTopic, text: say.themesHelp },
  { title: common.difficulty, text: say.difficultyHelp(DEEPEST) },
  { title: common.keysTopic, text: say.keysHelp },
];

const MANCALA_PUZZLES: PuzzleSet<Puzzle> & { game: 'mancala' } = {
  game: 'mancala',
  board: MANCALA_BOARD,
  themes: THEME_NAMES,
  idOf,
  kindOf: kindOfPuzzle,
  exerciseOf: puzzleExercise,
  analysisLink: analysisLinkOf,
};

export function MancalaPuzzlesScreen(): VNode {
  return (
    <WithAsset
      title={common.puzzlesOf({ game: GAME_TITLES.mancala })}
      file={PUZZLES_FILE}
      parse={parsePuzzles}
    >
      {(puzzles) => <Puzzles set={MANCALA_PUZZLES} puzzles={puzzles} help={HELP} />}
    </WithAsset>
  );
}

export function MancalaDailyScreen(): VNode {
  return (
    <DailyPuzzle
      set={MANCALA_PUZZLES}
      file={PUZZLES_FILE}
      parse={parsePuzzles}
      taskHelp={say.taskHelp}
      keysHelp={say.keysHelp}
    />
  );
}
