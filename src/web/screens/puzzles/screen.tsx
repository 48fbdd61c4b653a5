// The puzzles screen: fetches the puzzles, and keeps track of which one is on the board.
import type { VNode } from 'preact';
import { fits, isSolved, nextPuzzle, type Choice } from '../../../coach/puzzles/progress.js';
import { idOf, parsePuzzles, PUZZLES_FILE, type Puzzle } from '../../../coach/puzzles/puzzle.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { quote } from '../../../core/text.js';
import { puzzleProgress } from '../../platform/storage/puzzle-progress.js';
import { notify } from '../../ui/notices.js';
import { StudyScreen } from '../../parts/study.js';
import { useLinked } from '../../parts/use-linked.js';
import { WithAsset } from '../../parts/with-asset.js';
import { Chooser, ThemeProgress } from './chooser.js';
import { PUZZLE_TASK, PuzzleView } from './puzzle-view.js';

const HELP = {
  'The task': PUZZLE_TASK,
  Themes:
    'Steal: take stones, now or next turn. Bonus chain: move again and again. Defence: stop a steal. Starving: keep your stones until your opponent runs out.',
  Difficulty:
    'How far ahead a search must look to find the move: up to 4 sowings is easy, up to 8 is medium, and more is hard.',
  Keys: '1 to 6 sow, H gives a hint, U tries again, N is the next puzzle, and B has a screen reader read the board.',
};

function findPuzzle(puzzles: readonly Puzzle[], params: URLSearchParams): Result<Puzzle> {
  const id = params.get('id') ?? '';
  const puzzle = puzzles.find((each) => idOf(each) === id);
  return puzzle
    ? ok(puzzle)
    : fail('not-found', `There is no puzzle ${quote(id)} in this tiltsow. Here is another.`);
}

function Puzzles({ puzzles }: { puzzles: readonly Puzzle[] }): VNode {
  const after = (current?: Puzzle): Puzzle => {
    const progress = puzzleProgress.value;
    const chosen = puzzles.filter((each) => fits(each, progress));
    return nextPuzzle(chosen, idOf, progress.outcomes, current) ?? puzzles[0]!;
  };
  const [puzzle, setPuzzle] = useLinked({
    read: (params) => findPuzzle(puzzles, params),
    write: (each) => `#/mancala/puzzles?id=${idOf(each)}`,
    fresh: after,
  });
  const goOn = (current?: Puzzle): void => {
    const next = after(current);
    const { outcomes } = puzzleProgress.value;
    const isLeft =
      current && fits(current, puzzleProgress.value) && !isSolved(outcomes, idOf(current));
    if (isSolved(outcomes, idOf(next)) && !isLeft)
      notify({
        text: 'You have solved every puzzle of this kind. Try another theme or difficulty.',
      });
    setPuzzle(next);
  };
  const choose = (choice: Partial<Choice>): void => {
    puzzleProgress.update(choice);
    goOn();
  };
  return (
    <StudyScreen title="Mancala puzzles" class="study-mancala puzzles" help={HELP}>
      <PuzzleView
        puzzle={puzzle}
        progress={<ThemeProgress puzzles={puzzles} onChoose={choose} />}
        chooser={<Chooser puzzles={puzzles} onChoose={choose} />}
        onTouch={() => setPuzzle(puzzle)}
        onNext={() => goOn(puzzle)}
      />
    </StudyScreen>
  );
}

/** `#/mancala/puzzles`; `?id=` opens one puzzle. */
export function PuzzlesScreen(): VNode {
  return (
    <WithAsset title="Mancala puzzles" file={PUZZLES_FILE} parse={parsePuzzles}>
      {(puzzles) => <Puzzles puzzles={puzzles} />}
    </WithAsset>
  );
}
