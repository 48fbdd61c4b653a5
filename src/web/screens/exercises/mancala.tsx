// Mancala's lesson, course and puzzles.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MANCALA_COURSE, mancalaLesson } from '../../../coach/exercises/mancala/lessons.js';
import {
  kindOfPuzzle,
  idOf,
  parsePuzzles,
  PUZZLES_FILE,
  type Puzzle,
} from '../../../coach/exercises/mancala/puzzle-file.js';
import {
  analysisLinkOf,
  puzzleExercise,
  THEME_NAMES,
} from '../../../coach/exercises/mancala/puzzle.js';
import { completeRules } from '../../../games/mancala/rules.js';
import { MANCALA_BOARD } from '../../games/mancala/board.js';
import { MANCALA_VIEW } from '../../games/mancala/view.js';
import { place } from '../../platform/location.js';
import { settings } from '../../platform/storage/settings.js';
import { matchSession } from '../../sessions/match.js';
import { Lesson } from './lesson.js';
import { Puzzles, type PuzzleSet } from './puzzles.js';
import { playerNames } from './view.js';
import { WithAsset } from './with-asset.js';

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
