// The puzzles screen: fetches the puzzles, and keeps track of which one is on the board.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fits, isSolved, nextPuzzle, type Choice } from '../../../coach/puzzles/progress.js';
import { idOf, parsePuzzles, PUZZLES_FILE, type Puzzle } from '../../../coach/puzzles/puzzle.js';
import { fail, messageOf, ok, type Result } from '../../../core/result.js';
import { quote } from '../../../core/text.js';
import { puzzleProgress } from '../../platform/storage/puzzle-progress.js';
import { Button } from '../../ui/button.js';
import { notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { StudyScreen } from '../../parts/study.js';
import { useLinked } from '../../parts/use-linked.js';
import { Chooser, ThemeProgress } from './chooser.js';
import { PuzzleView } from './puzzle-view.js';
import './puzzles.css';

const HELP = {
  'The task':
    'Exactly one pit wins against perfect play. If it earns a bonus turn, again only one pit wins. The rules are the standard ones.',
  Themes:
    'Steal: take stones, now or next turn. Bonus chain: move again and again. Defence: stop a steal. Starving: keep your stones until your opponent runs out.',
  Difficulty:
    'How far ahead a search must look to find the move: up to 4 sowings is easy, up to 8 is medium, and more is hard.',
  Keys: '1 to 6 sow, H gives a hint, U tries again, N is the next puzzle, and B has a screen reader read the board.',
};

async function fetchPuzzles(): Promise<Result<Puzzle[]>> {
  try {
    const response = await fetch(PUZZLES_FILE);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return parsePuzzles(await response.text());
  } catch (error) {
    const cause = `perhaps because you are offline (${messageOf(error)})`;
    return fail('unreadable', `The puzzles could not be loaded, ${cause}.`);
  }
}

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
    return nextPuzzle(chosen, progress.outcomes, current) ?? puzzles[0]!;
  };
  const [puzzle, setPuzzle] = useLinked({
    read: (params) => findPuzzle(puzzles, params),
    write: (each) => `#/mancala/puzzles?id=${idOf(each)}`,
    fresh: after,
  });
  const goOn = (current?: Puzzle): void => {
    const next = after(current);
    const { outcomes } = puzzleProgress.value;
    const isLeft = current && fits(current, puzzleProgress.value) && !isSolved(outcomes, current);
    if (isSolved(outcomes, next) && !isLeft)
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
  const [loaded, setLoaded] = useState<Result<Puzzle[]>>();
  const load = (): void => void fetchPuzzles().then(setLoaded);
  useEffect(load, []);
  if (loaded?.ok) return <Puzzles puzzles={loaded.value} />;
  return (
    <Screen title="Mancala puzzles" back={{ href: '#/coach', label: 'Coach' }}>
      {loaded && (
        <div class="card stack">
          <p role="alert">{loaded.error.message}</p>
          <div class="row">
            <Button kind="primary" onClick={load}>
              Try again
            </Button>
          </div>
        </div>
      )}
    </Screen>
  );
}
