// One puzzle on the board: trying it, the refutation of a wrong move, the hint and the answer.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pitsOf } from '../../../coach/turns.js';
import {
  beginAttempt,
  followScript,
  showAnswer,
  tryAgain,
  tryHole,
  type Attempt,
} from '../../../coach/puzzles/attempt.js';
import {
  clueFor,
  explainMistake,
  explainSolution,
  THEME_NAMES,
} from '../../../coach/puzzles/explain.js';
import { withSetback, withSuccess } from '../../../coach/puzzles/progress.js';
import { difficultyOf, idOf, positionOf, type Puzzle } from '../../../coach/puzzles/puzzle.js';
import type { Marks } from '../../../core/marks.js';
import type { Result } from '../../../core/result.js';
import { capitalised } from '../../../core/text.js';
import { pitHole } from '../../../games/mancala/position.js';
import { DEFAULT_RULES } from '../../../games/mancala/rules.js';
import { describeBoard } from '../../../session/mancala-narration.js';
import { MancalaGameBoard } from '../../games/mancala/board.js';
import { orRefuse } from '../../games/refusal.js';
import { playSound } from '../../platform/sound.js';
import { recordOutcome } from '../../platform/storage/puzzle-progress.js';
import { playerName } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import { useLetterKeys } from '../../ui/keys.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import { Status, useSpoken } from '../../parts/study.js';
import { usePace } from '../../games/use-pace.js';

export const PUZZLE_TASK =
  'Exactly one pit wins against perfect play. If it earns a bonus turn, again only one pit wins. The rules are the standard ones.';

interface PuzzleViewProps {
  puzzle: Puzzle;
  progress: ComponentChildren;
  chooser?: ComponentChildren;
  /** There is no hint or answer to be had. */
  isUnaided?: boolean;
  /** Called when the player does anything with the puzzle. */
  onTouch?: () => void;
  /** Called when a try ends, in the solution or a mistake. */
  onTry?: (isSolved: boolean) => void;
  nextLabel?: string;
  onNext: () => void;
}

function messageOf({ puzzle, phase, played }: Attempt, isHinted: boolean): [string, string] {
  if (phase === 'wrong') return [`Not pit ${played.at(-1)}`, explainMistake(puzzle, played)];
  if (phase !== 'open')
    return [phase === 'solved' ? 'Solved!' : 'The answer', explainSolution(puzzle)];
  const [title, task] =
    played === ''
      ? ['Find the winning move', 'It is your turn, and exactly one pit wins against perfect play.']
      : [`Pit ${played.at(-1)} is right`, 'You have a bonus turn. Again, only one pit wins.'];
  return [title, isHinted ? clueFor(puzzle) : task];
}

/** Points out the pit that the board is about to play by itself. */
function marksOf({ script, phase }: Attempt): Marks<number> {
  return { [phase === 'shown' ? 'answer' : 'refutation']: pitsOf(script)[0] };
}

/** The analysis board where the mistake was made, or with the winning line ready to step through. */
function analysisLinkOf({ puzzle, phase, played }: Attempt): string {
  const isWrong = phase === 'wrong';
  const moves = isWrong ? played + puzzle.wrong[played]![1] : puzzle.solution + puzzle.sequel;
  const line = { moves: [...moves], at: isWrong ? played.length : 0 };
  return mancalaAnalysisLink(positionOf(puzzle), DEFAULT_RULES, line);
}

/** Records each outcome as it happens. The controls stay from puzzle to puzzle, and so does the focus. */
export function PuzzleView(props: PuzzleViewProps): VNode {
  const {
    puzzle,
    progress,
    chooser,
    isUnaided,
    nextLabel = 'Next',
    onTouch,
    onTry,
    onNext,
  } = props;
  const fresh = useMemo(() => ({ attempt: beginAttempt(puzzle), isHinted: false }), [puzzle]);
  const [latest, setLatest] = useState({ ...fresh, since: fresh });
  const { attempt, isHinted } = latest.since === fresh ? latest : fresh;
  const { timeline, phase } = attempt;
  const names = { south: playerName(), north: 'Opponent' };
  const change = (changes: Partial<typeof fresh>): void => {
    setLatest({ attempt, isHinted, ...changes, since: fresh });
    onTouch?.();
  };

  const judge = (tried: Result<Attempt>): void =>
    orRefuse(tried, (next) => {
      if (next.phase === 'wrong') recordOutcome(idOf(puzzle), withSetback);
      if (next.phase === 'solved') recordOutcome(idOf(puzzle), withSuccess);
      if (next.phase !== 'open') onTry?.(next.phase === 'solved');
      change({ attempt: next });
    });
  const hint = (): void => {
    if (phase !== 'open' || isUnaided) return;
    recordOutcome(idOf(puzzle), withSetback);
    change({ isHinted: true });
  };
  const reveal = (): void => {
    recordOutcome(idOf(puzzle), withSetback);
    change({ attempt: showAnswer(attempt) });
  };
  const retry = (): void => change({ attempt: tryAgain(attempt) });
  const pace = usePace(
    timeline,
    attempt.script === '' ? undefined : () => change({ attempt: followScript(attempt) }),
  );

  const sow = (pit: number): void => judge(tryHole(attempt, pitHole('south', pit)));
  useLetterKeys({ h: hint, u: retry, n: onNext });

  const [title, text] = messageOf(attempt, isHinted);
  const board = phase === 'open' && !isHinted ? ` ${describeBoard(timeline.state, names)}` : '';
  useSpoken(`${title}${title.endsWith('!') ? '' : '.'} ${text}${board}`);
  const isDone = phase === 'solved' || phase === 'shown';
  const difficulty = difficultyOf(puzzle);
  return (
    <>
      <div class="study-panel">
        <Status
          title={title}
          tone={phase === 'wrong' ? 'bad' : phase === 'solved' ? 'good' : undefined}
          badge={isDone ? `${THEME_NAMES[puzzle.theme]}, ${difficulty}` : capitalised(difficulty)}
        >
          <p>{text}</p>
        </Status>
        {progress}
      </div>
      <MancalaGameBoard
        frame={timeline}
        purpose="study"
        names={[names.south, names.north]}
        waiting={phase !== 'open'}
        marks={marksOf(attempt)}
        onMove={sow}
        onTooSoon={() => sow(1)}
        onSettled={(settled) => {
          if (phase === 'solved') playSound({ type: 'win' });
          pace(settled);
        }}
      />
      {chooser}
      <div class="toolbar">
        <Button icon="hint" disabled={phase !== 'open' || isHinted || isUnaided} onClick={hint}>
          Hint
        </Button>
        <Button icon="check" disabled={phase === 'solved' || isUnaided} onClick={reveal}>
          Answer
        </Button>
        <Button
          kind={phase === 'wrong' ? 'primary' : undefined}
          icon="reset"
          disabled={phase === 'open' && attempt.played === ''}
          onClick={retry}
        >
          Try again
        </Button>
        <Button icon="search" disabled={phase === 'open'} href={analysisLinkOf(attempt)}>
          Analyse
        </Button>
        <Button kind={isDone ? 'primary' : undefined} icon="right" onClick={onNext}>
          {nextLabel}
        </Button>
      </div>
    </>
  );
}
