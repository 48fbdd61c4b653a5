// `#/2048/puzzles`: keeps track of which puzzle is on the board. `?id=` opens one.
import type { VNode } from 'preact';
import { isSolved, nextPuzzle, type Choice } from '../../../coach/puzzles/progress.js';
import { DIFFICULTIES } from '../../../coach/puzzles/puzzle.js';
import {
  parseTraining,
  puzzleId,
  TRAINING_FILE,
  type Puzzle2048,
} from '../../../coach/training/training.js';
import { fail, ok } from '../../../core/result.js';
import { capitalised, quote } from '../../../core/text.js';
import { tiltLetters } from '../../games/2048/keys.js';
import { PuzzleTally } from '../../parts/puzzle-tally.js';
import { StudyScreen } from '../../parts/study.js';
import { useLinked } from '../../parts/use-linked.js';
import { WithAsset } from '../../parts/with-asset.js';
import { puzzleProgress } from '../../platform/storage/puzzle-progress.js';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/fields.js';
import { notify } from '../../ui/notices.js';
import { PuzzleView } from './puzzle-view.js';
import './training.css';

const TITLE = '2048 puzzles';
const help = (): Record<string, string> => ({
  'The task':
    'One tilt is far safer than the rest. A tilt’s risk is the share of games that the engine lost within 100 moves, playing on from it.',
  Difficulty:
    'A rule of thumb finds the answer to an easy puzzle at a glance, and to a medium one by looking ahead. It misses a hard one.',
  Keys: `Tilt with the arrows or ${tiltLetters()}. N is the next puzzle, and B has a screen reader read the board.`,
});

function Puzzles({ puzzles }: { puzzles: readonly Puzzle2048[] }): VNode {
  const chosen = (): Puzzle2048[] => {
    const { difficulty2048 } = puzzleProgress.value;
    return puzzles.filter(
      ({ difficulty }) => difficulty2048 === 'any' || difficulty === difficulty2048,
    );
  };
  const after = (current?: Puzzle2048): Puzzle2048 =>
    nextPuzzle(chosen(), puzzleId, puzzleProgress.value.outcomes, current) ?? puzzles[0]!;
  const [puzzle, setPuzzle] = useLinked({
    read(params) {
      const id = params.get('id') ?? '';
      const found = puzzles.find((each) => puzzleId(each) === id);
      return found
        ? ok(found)
        : fail('not-found', `There is no puzzle ${quote(id)} in this tiltsow. Here is another.`);
    },
    write: (each) => `#/2048/puzzles?id=${puzzleId(each)}`,
    fresh: after,
  });
  const { outcomes, difficulty2048 } = puzzleProgress.value;
  const all = chosen().length;
  const solved = chosen().filter((each) => isSolved(outcomes, puzzleId(each))).length;
  const goOn = (): void => {
    if (solved === all)
      notify({
        text: 'You have solved every puzzle of this kind. Try another difficulty, or the drills.',
      });
    setPuzzle(after(puzzle));
  };
  const choose = (difficulty: Choice['difficulty']): void => {
    puzzleProgress.update({ difficulty2048: difficulty });
    setPuzzle(after());
  };
  return (
    <StudyScreen title={TITLE} class="study-2048 puzzles training" help={help()}>
      <PuzzleView puzzle={puzzle} onTouch={() => setPuzzle(puzzle)} onNext={goOn}>
        <div class="study-bar puzzle-chooser">
          <Select<Choice['difficulty']>
            label="Difficulty"
            hideLabel
            thenPlay
            value={difficulty2048}
            options={[
              ['any', 'Any level'],
              ...DIFFICULTIES.map((each) => [each, capitalised(each)] as const),
            ]}
            onChange={choose}
          />
          <PuzzleTally solved={solved} all={all} />
          <Button icon="flag" href="#/2048/drills">
            Drills
          </Button>
        </div>
      </PuzzleView>
    </StudyScreen>
  );
}

export function Puzzles2048Screen(): VNode {
  return (
    <WithAsset title={TITLE} file={TRAINING_FILE} parse={parseTraining}>
      {({ puzzles }) => <Puzzles puzzles={puzzles} />}
    </WithAsset>
  );
}
