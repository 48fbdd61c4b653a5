// Mancala's lesson, course and puzzles.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MANCALA_COURSE, mancalaLesson } from '../../../../games/mancala/exercises/lessons.js';
import {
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
import { Lesson } from '../../../features/exercises/lesson.js';
import { Puzzles, type PuzzleSet } from '../../../features/exercises/puzzles.js';
import { playerNames } from '../../../features/exercises/view.js';
import { WithAsset } from '../../../features/exercises/with-asset.js';

/** `#/mancala/learn`, by the game's rules; with `?new`, by those chosen in the form. */
export function MancalaLessonScreen(): VNode {
  const [isFromForm] = useState(place.peek().params.has('new'));
  const game = isFromForm ? null : matchSession(MANCALA_VIEW).game;
  const rules = game ? completeRules(game.origin.rules) : completeRules(settings.value.rules);
  const [south, north] = playerNames();
  const steps = mancalaLesson(rules, { south, north });
  return <Lesson kind="lesson" steps={steps} board={MANCALA_BOARD} isFromForm={isFromForm} />;
}

export function MancalaCourseScreen(): VNode {
  return <Lesson kind="course" steps={MANCALA_COURSE} board={MANCALA_BOARD} />;
}

export const PUZZLE_TASK =
  'Exactly one pit wins against perfect play. If it earns a bonus turn, again only one pit wins. The rules are the standard ones.';

const HELP = {
  'The task': PUZZLE_TASK,
  Themes:
    'Steal: take stones, now or next turn. Bonus chain: move again and again. Defence: stop a steal. Starving: keep your stones until your opponent runs out.',
  Difficulty:
    'How far ahead a search must look to find the move: up to 4 sowings is easy, up to 8 is medium, and more is hard.',
  Keys: '1 to 6 sow, H gives a hint, U tries again, N is the next puzzle, and B has a screen reader read the board.',
};

export const MANCALA_PUZZLES: PuzzleSet<Puzzle> = {
  game: 'mancala',
  board: MANCALA_BOARD,
  themes: THEME_NAMES,
  allSolved: 'You have solved every puzzle of this kind. Try another theme or difficulty.',
  idOf,
  kindOf: kindOfPuzzle,
  exerciseOf: puzzleExercise,
  analysisLink: analysisLinkOf,
};

export function MancalaPuzzlesScreen(): VNode {
  return (
    <WithAsset title="Mancala puzzles" file={PUZZLES_FILE} parse={parsePuzzles}>
      {(puzzles) => <Puzzles set={MANCALA_PUZZLES} puzzles={puzzles} help={HELP} />}
    </WithAsset>
  );
}
