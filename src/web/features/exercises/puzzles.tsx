// Any game's puzzles: which one is on the board, the choice of their kind, and how many are solved.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Attempt, Exercise } from '../../../coach/exercises/exercise.js';
import {
  fits,
  type CourseChoice,
  DIFFICULTIES,
  isSolved,
  nextPuzzle,
  type Difficulty,
  type Outcome,
} from '../../../coach/exercises/progress.js';
import { GAME_TITLES, type GameName } from '../../../core/game.js';
import { fail, ok } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import { capitalised, quote } from '../../../core/text.js';
import type { BoardAdapter } from '../../games/adapter.js';
import { BarButtons, StudyScreen } from '../study/study.js';
import { useAttempt } from './use-attempt.js';
import { useLinked } from '../../ui/use-linked.js';
import { exerciseProgress, recordOutcome } from '../../platform/storage/exercises.js';
import { Select } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { notify } from '../../ui/notices.js';
import { ExerciseView, type Surroundings } from './view.js';

/** What a game supplies to have puzzles. */
export interface PuzzleSet<Puzzle> {
  readonly game: GameName;
  readonly board: BoardAdapter<unknown, unknown>;
  readonly purpose?: 'study' | 'teaching';
  /** By id, the names of its themes, if it has any. */
  readonly themes?: Readonly<Record<string, string>>;
  /** Said when every puzzle of the chosen kind is solved. */
  readonly allSolved: string;
  readonly idOf: (puzzle: Puzzle) => string;
  readonly kindOf: (puzzle: Puzzle) => { theme?: string; difficulty: Difficulty };
  readonly exerciseOf: (puzzle: Puzzle) => Exercise;
  readonly analysisLink: (puzzle: Puzzle, attempt: Attempt) => string;
}

interface PuzzleViewProps<Puzzle> extends Surroundings {
  set: PuzzleSet<Puzzle>;
  puzzle: Puzzle;
  onOutcome?: (outcome: Outcome) => void;
  onChange?: () => void;
}

/** Records each outcome as it happens. */
export function PuzzleView<Puzzle>({
  set,
  puzzle,
  onOutcome,
  onChange,
  ...around
}: PuzzleViewProps<Puzzle>): VNode {
  const exercise = useMemo(() => set.exerciseOf(puzzle), [puzzle]);
  const run = useAttempt(exercise, {
    onChange,
    onOutcome(outcome) {
      recordOutcome(set.idOf(puzzle), outcome);
      onOutcome?.(outcome);
    },
  });
  const analysisLink = (attempt: Attempt): string => set.analysisLink(puzzle, attempt);
  return (
    <ExerciseView
      {...around}
      run={run}
      board={set.board}
      purpose={set.purpose}
      analysisLink={analysisLink}
    />
  );
}

interface PuzzlesProps<Puzzle> {
  set: PuzzleSet<Puzzle>;
  puzzles: readonly Puzzle[];
  help: Readonly<Record<string, string>>;
  /** After the count of solved puzzles. */
  children?: ComponentChildren;
}

function choiceIn({
  game,
  themes = {},
}: Pick<PuzzleSet<unknown>, 'game' | 'themes'>): CourseChoice {
  const { theme = 'any', difficulty = 'easy' } = exerciseProgress.value.choices[game] ?? {};
  return { theme: Object.hasOwn(themes, theme) ? theme : 'any', difficulty };
}

function tally<Puzzle>(
  { set, puzzles }: PuzzlesProps<Puzzle>,
  choice: CourseChoice,
): Record<'all' | 'solved' | 'clean', number> {
  const { outcomes } = exerciseProgress.value;
  const ids = puzzles.filter((each) => fits(set.kindOf(each), choice)).map(set.idOf);
  return {
    all: ids.length,
    solved: ids.filter((id) => isSolved(outcomes, id)).length,
    clean: ids.filter((id) => outcomes[id] === 'clean').length,
  };
}

interface ChooserProps<Puzzle> extends PuzzlesProps<Puzzle> {
  onChoose: (changes: Partial<CourseChoice>) => void;
}

/** The theme, the difficulty, and how many such puzzles are solved. */
function Chooser<Puzzle>(props: ChooserProps<Puzzle>): VNode {
  const { set, onChoose } = props;
  const choice = choiceIn(set);
  const { solved, all } = tally(props, choice);
  return (
    <div class="study-bar puzzle-chooser">
      {set.themes && (
        <Select
          label="Theme"
          hideLabel
          value={choice.theme}
          options={[['any', 'Any theme'], ...Object.entries(set.themes)]}
          onChange={(theme) => onChoose({ theme })}
        />
      )}
      <Select<CourseChoice['difficulty']>
        label="Difficulty"
        hideLabel
        // The arrow keys go back to a board that is played with them.
        thenPlay={set.board.Pad !== undefined}
        value={choice.difficulty}
        options={[
          ['any', 'Any level'],
          ...DIFFICULTIES.map((each) => [each, capitalised(each)] as const),
        ]}
        onChange={(difficulty) => onChoose({ difficulty })}
      />
      <p class="puzzle-tally">
        <Icon name="check" />
        <span aria-hidden="true">{`${solved}/${all}`}</span>
        <span class="visually-hidden">{`${solved} of ${all} solved`}</span>
      </p>
      {props.children}
    </div>
  );
}

/** The progress in each theme at the chosen difficulty. Picking a theme again deselects it. */
function ThemeProgress<Puzzle>(props: ChooserProps<Puzzle>): VNode {
  const { theme: chosen, difficulty } = choiceIn(props.set);
  const rows = Object.entries(props.set.themes!).map(([theme, name]) => {
    const { solved, all } = tally(props, { theme, difficulty });
    return {
      name,
      text: `${solved} of ${all}`,
      share: solved / Math.max(1, all),
      isMarked: theme === chosen,
      onPick: () => props.onChoose({ theme: theme === chosen ? 'any' : theme }),
    };
  });
  const { solved, all, clean } = tally(props, { theme: 'any', difficulty: 'any' });
  return (
    <>
      <h3 class="study-note">
        Solved{difficulty === 'any' ? '' : `, among the ${difficulty} puzzles`}
      </h3>
      <BarButtons label="Solved, by theme" rows={rows} />
      <p class="study-note">
        In all: {solved} of {all} solved, {clean} at the first try.
      </p>
    </>
  );
}

/** `?id=` opens one puzzle. */
export function Puzzles<Puzzle>(props: PuzzlesProps<Puzzle>): VNode {
  const { set, puzzles, help } = props;
  const { game, idOf } = set;
  const after = (current?: Puzzle): Puzzle => {
    const choice = choiceIn(set);
    const chosen = puzzles.filter((each) => fits(set.kindOf(each), choice));
    return nextPuzzle(chosen, idOf, exerciseProgress.value.outcomes, current) ?? puzzles[0]!;
  };
  const [puzzle, setPuzzle] = useLinked({
    read(params) {
      const id = params.get('id') ?? '';
      const found = puzzles.find((each) => idOf(each) === id);
      return found
        ? ok(found)
        : fail('not-found', `There is no puzzle ${quote(id)} in this tiltsow. Here is another.`);
    },
    write: (each) => hrefOf('/:game/puzzles', { game, id: idOf(each) }),
    fresh: after,
  });
  const goOn = (current?: Puzzle): void => {
    const { solved, all } = tally(props, choiceIn(set));
    if (solved === all) notify({ text: set.allSolved });
    setPuzzle(after(current));
  };
  const choose = (changes: Partial<CourseChoice>): void => {
    const choice = { ...choiceIn(set), ...changes, chosenAt: Date.now() };
    exerciseProgress.update(({ choices }) => ({ choices: { ...choices, [game]: choice } }));
    goOn();
  };
  return (
    <StudyScreen title={`${GAME_TITLES[game]} puzzles`} class={`study-${game} puzzles`} help={help}>
      <PuzzleView
        set={set}
        puzzle={puzzle}
        panel={set.themes && <ThemeProgress {...props} onChoose={choose} />}
        bar={<Chooser {...props} onChoose={choose} />}
        next={{ label: 'Next', go: () => goOn(puzzle) }}
        onChange={() => setPuzzle(puzzle)}
      />
    </StudyScreen>
  );
}
