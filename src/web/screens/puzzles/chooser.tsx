// Choosing the kind of puzzle, and how many of each kind are solved.
import type { VNode } from 'preact';
import { THEME_NAMES } from '../../../coach/puzzles/explain.js';
import { fits, isSolved, type Choice } from '../../../coach/puzzles/progress.js';
import { DIFFICULTIES, idOf, THEMES, type Puzzle } from '../../../coach/puzzles/puzzle.js';
import { capitalised } from '../../../core/text.js';
import { puzzleProgress } from '../../platform/storage/puzzle-progress.js';
import { Select } from '../../ui/fields.js';
import { PuzzleTally } from '../../parts/puzzle-tally.js';
import { Rows } from '../../parts/study.js';

interface ChooserProps {
  puzzles: readonly Puzzle[];
  onChoose: (choice: Partial<Choice>) => void;
}

function tally(puzzles: readonly Puzzle[], choice: Choice): { solved: number; all: number } {
  const { outcomes } = puzzleProgress.value;
  const chosen = puzzles.filter((puzzle) => fits(puzzle, choice));
  return {
    solved: chosen.filter((each) => isSolved(outcomes, idOf(each))).length,
    all: chosen.length,
  };
}

/** The theme, the difficulty, and how many such puzzles are solved. */
export function Chooser({ puzzles, onChoose }: ChooserProps): VNode {
  const choice = puzzleProgress.value;
  return (
    <div class="study-bar puzzle-chooser">
      <Select<Choice['theme']>
        label="Theme"
        hideLabel
        value={choice.theme}
        options={[
          ['any', 'Any theme'],
          ...THEMES.map((each) => [each, THEME_NAMES[each]] as const),
        ]}
        onChange={(theme) => onChoose({ theme })}
      />
      <Select<Choice['difficulty']>
        label="Difficulty"
        hideLabel
        value={choice.difficulty}
        options={[
          ['any', 'Any level'],
          ...DIFFICULTIES.map((each) => [each, capitalised(each)] as const),
        ]}
        onChange={(difficulty) => onChoose({ difficulty })}
      />
      <PuzzleTally {...tally(puzzles, choice)} />
    </div>
  );
}

/** The progress in each theme at the chosen difficulty. Picking a theme again lets go of it. */
export function ThemeProgress({ puzzles, onChoose }: ChooserProps): VNode {
  const { theme: chosen, difficulty, outcomes } = puzzleProgress.value;
  const rows = THEMES.map((theme) => {
    const { solved, all } = tally(puzzles, { theme, difficulty });
    return {
      name: THEME_NAMES[theme],
      text: `${solved} of ${all}`,
      share: solved / Math.max(1, all),
      isMarked: theme === chosen,
      onPick: () => onChoose({ theme: theme === chosen ? 'any' : theme }),
    };
  });
  const { solved, all } = tally(puzzles, { theme: 'any', difficulty: 'any' });
  const clean = puzzles.filter((puzzle) => outcomes[idOf(puzzle)] === 'clean').length;
  return (
    <>
      <h3 class="study-note">
        Solved{difficulty === 'any' ? '' : `, among the ${difficulty} puzzles`}
      </h3>
      <Rows label="Solved, by theme" rows={rows} />
      <p class="study-note">
        In all: {solved} of {all} solved, {clean} at the first try.
      </p>
    </>
  );
}
