// One 2048 puzzle on the board: a wrong tilt is explained where it stands, and the right one is played.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { analysisLink2048 } from '../../../coach/analysis/links.js';
import { withSetback, withSuccess } from '../../../coach/puzzles/progress.js';
import { cellsToMark, placesOf } from '../../../coach/review/2048/reason-text.js';
import {
  explainAnswer,
  explainedRival,
  explainWrongTilt,
} from '../../../coach/training/explain.js';
import { puzzleId, type Puzzle2048 } from '../../../coach/training/training.js';
import { fail } from '../../../core/result.js';
import { capitalised } from '../../../core/text.js';
import { traceTilt, type Direction } from '../../../games/2048/tilt.js';
import { describeGrid } from '../../../session/2048-narration.js';
import { DirectionPad } from '../../boards/2048/direction-pad.js';
import { GameBoard2048 } from '../../games/2048/board.js';
import { orRefuse } from '../../games/refusal.js';
import { Status, useSpoken } from '../../parts/study.js';
import { playSound } from '../../platform/sound.js';
import { recordOutcome } from '../../platform/storage/puzzle-progress.js';
import { Button } from '../../ui/button.js';
import { useLetterKeys } from '../../ui/keys.js';

type Attempt =
  | { readonly phase: 'open' | 'solved' | 'shown' }
  | { readonly phase: 'wrong'; readonly tilt: Direction };

interface PuzzleViewProps {
  puzzle: Puzzle2048;
  /** Called when the player does anything with the puzzle. */
  onTouch: () => void;
  onNext: () => void;
  children: ComponentChildren;
}

function messageOf(attempt: Attempt, puzzle: Puzzle2048): [string, string] {
  if (attempt.phase === 'open')
    return ['Find the safe tilt', 'One tilt is far safer than the rest.'];
  if (attempt.phase === 'wrong')
    return [`Not ${attempt.tilt}`, explainWrongTilt(puzzle, attempt.tilt)];
  return [attempt.phase === 'solved' ? 'Solved!' : 'The answer', explainAnswer(puzzle)];
}

export function PuzzleView({ puzzle, onTouch, onNext, children }: PuzzleViewProps): VNode {
  const { grid, best, risks, reasons, difficulty } = puzzle;
  const [latest, setLatest] = useState<{ attempt: Attempt; puzzle: Puzzle2048 }>();
  const attempt: Attempt = latest?.puzzle === puzzle ? latest.attempt : { phase: 'open' };
  const isDone = attempt.phase === 'solved' || attempt.phase === 'shown';
  const change = (next: Attempt): void => {
    recordOutcome(puzzleId(puzzle), next.phase === 'solved' ? withSuccess : withSetback);
    setLatest({ attempt: next, puzzle });
    onTouch();
  };
  const onTilt = (tilt: Direction): void => {
    if (attempt.phase === 'solved' || (isDone && tilt !== best)) return;
    if (!(tilt in risks)) return orRefuse(fail('no-move', `Nothing moves ${tilt}.`), () => {});
    playSound({ type: tilt === best ? 'win' : 'invalid' });
    change(tilt === best ? { phase: 'solved' } : { phase: 'wrong', tilt });
  };
  useLetterKeys({ n: onNext });

  const [title, text] = messageOf(attempt, puzzle);
  useSpoken(
    `${title}${title.endsWith('!') ? '' : '.'} ${text}${attempt.phase === 'open' ? ` ${describeGrid(grid)}` : ''}`,
  );
  const solution = useMemo(() => traceTilt(grid, best), [puzzle]);
  const faulted =
    attempt.phase === 'wrong' ? attempt.tilt : attempt.phase === 'shown' && explainedRival(puzzle);
  const shown = attempt.phase === 'solved' ? solution : { grid, events: [] };
  return (
    <>
      <div class="study-panel">
        <Status
          title={title}
          tone={attempt.phase === 'wrong' ? 'bad' : isDone ? 'good' : undefined}
          badge={capitalised(difficulty)}
        >
          <p>{text}</p>
        </Status>
        <DirectionPad onTilt={onTilt} />
      </div>
      <GameBoard2048
        frame={{ state: shown, events: shown.events }}
        purpose="teaching"
        marks={{
          places: placesOf(cellsToMark(faulted ? reasons[faulted] : undefined), grid.length),
          answer: attempt.phase === 'shown' ? best : undefined,
          mistake: attempt.phase === 'wrong' ? attempt.tilt : undefined,
        }}
        onMove={onTilt}
      />
      {children}
      <div class="toolbar">
        <Button
          icon="check"
          disabled={attempt.phase === 'shown'}
          onClick={() => change({ phase: 'shown' })}
        >
          Answer
        </Button>
        <Button icon="search" disabled={attempt.phase === 'open'} href={analysisLink2048(grid)}>
          Analyse
        </Button>
        <Button kind={isDone ? 'primary' : undefined} icon="right" onClick={onNext}>
          Next
        </Button>
      </div>
    </>
  );
}
