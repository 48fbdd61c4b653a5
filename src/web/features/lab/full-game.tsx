// "Play a full game": the course's seeded game, to follow move by move beside a student's own.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { advance, undo } from '../../../core/timeline.js';
import { isGameOver, tileSum } from '../../../games/2048/rules/grid.js';
import { startLabGame } from '../../../lab/lab.js';
import { printedGrid } from '../../../games/2048/rules/print.js';
import type { Direction } from '../../../games/2048/rules/tilt.js';
import { describeGrid } from '../../../games/2048/play/narration.js';
import { tiltLetters } from '../../games/2048/keys.js';
import { GameBoard2048, tellTilt } from '../../games/2048/adapter.js';
import { DirectionPad } from '../../games/2048/board/direction-pad.js';
import { Ending } from '../play/ending.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { TextField } from '../../ui/fields.js';
import { useLetterKeys } from '../../ui/keys.js';
import { announce, notify } from '../../ui/notices.js';
import { Readout } from '../play/readout.js';
import { AnswerDialog } from './answer-dialog.js';
import { PrintedBoard } from './figure.js';
import { game, saveGame, seed, seedText, testOn } from './state.js';
import './full-game.css';

function play(direction: Direction): void {
  const next = advance(game.value.timeline, direction);
  if (!next.ok) return announce(next.error.message);
  saveGame({ ...game.value, timeline: next.value });
  const { events, state } = next.value;
  tellTilt(events, state.score);
  if (events.some(({ type }) => type === 'won')) notify({ text: 'You made 2048!' });
}

function readBoard(opening: string): void {
  announce(`${opening} ${describeGrid(game.value.timeline.state.grid)}`);
}

function takeBack(): void {
  const { timeline } = game.value;
  if (timeline.moves === '') return announce('There is no move to take back.');
  saveGame({ ...game.value, timeline: undo(timeline) });
  readBoard('Move taken back.');
}

function startGame(): void {
  saveGame({ seed: seed.value, timeline: startLabGame(seed.value) });
  readBoard(`New game with seed ${seed.value}.`);
}

async function mayDiscardGame(): Promise<boolean> {
  const { moves, state } = game.value.timeline;
  const question = {
    title: 'Start a new game?',
    text: `This one, of ${counted(moves.length, 'move')}, will be discarded.`,
    yes: 'New game',
  };
  return moves === '' || isGameOver(state.grid) || confirm(question);
}

// A new seed never discards moves: once there are some, it waits for the next game.
function changeSeed(text: string): void {
  seedText.value = text;
  if (game.value.timeline.moves === '') startGame();
}

/** The game and its controls. Nothing played here reaches the high scores. */
export function FullGame(): VNode {
  const [hasQuit, setQuit] = useState(false);
  const [isChecking, setChecking] = useState(false);
  const { timeline } = game.value;
  const { state, moves } = timeline;
  const { grid, score } = state;
  const isOver = isGameOver(grid);
  const played = counted(moves.length, 'move');
  const expected = { grid, printed: printedGrid(grid) };
  const move = (direction: Direction): void => (hasQuit ? undefined : play(direction));
  // The card is about to be removed, which would lose the focus.
  const carryOn = (action?: () => void) => (): void => {
    if (isOver || hasQuit) document.querySelector<HTMLElement>('.lab-game [role=grid]')?.focus();
    setQuit(false);
    action?.();
  };

  // On an AZERTY keyboard Q is where A is. The board gets its keys first, so there it tilts.
  useLetterKeys({ q: () => setQuit(true), u: carryOn(takeBack) });

  return (
    <>
      <div class="lab-controls">
        {(isOver || hasQuit) && (
          <Ending
            title={isOver ? 'Game over' : 'You quit'}
            summary={
              <p>
                Score {formatNumber(score)} in {played}; showScore() gives{' '}
                {formatNumber(tileSum(grid))}.
              </p>
            }
          >
            <div class="row centred">
              {!isOver && <Button onClick={carryOn()}>Keep playing</Button>}
              <Button kind="primary" onClick={carryOn(startGame)}>
                Play again
              </Button>
            </div>
          </Ending>
        )}
        <dl class="lab-readouts">
          <Readout label="Score" value={score} />
          <Readout label="showScore()" value={tileSum(grid)} />
          <Readout label="Moves" value={moves.length} />
        </dl>
        <div class="lab-seed">
          <TextField
            label={game.value.seed === seed.value ? 'Seed' : 'Next seed'}
            value={seedText.value}
            onChange={changeSeed}
          />
          <Button onClick={() => void mayDiscardGame().then((yes) => yes && carryOn(startGame)())}>
            New game
          </Button>
        </div>
        <p id="lab-keys" class="lab-extra muted small">
          Tilt with a swipe, the arrows or {tiltLetters()}. U takes a move back and Q quits.
          <span class="visually-hidden">B reads the board.</span> The same seed and moves give the
          same game in Java.
        </p>
        <div class="lab-extra">
          <PrintedBoard
            caption={`print()${moves && ` after makeMove('${moves.at(-1)}')`} gives`}
            text={expected.printed}
          />
        </div>
      </div>
      <div class="lab-game">
        <GameBoard2048 frame={timeline} describedBy="lab-keys" onMove={move} />
      </div>
      <div class="lab-actions">
        <div class="lab-pad">
          <DirectionPad onTilt={move} />
          <Button
            icon="undo"
            repeatable
            iconOnly
            disabled={moves === ''}
            onClick={carryOn(takeBack)}
          >
            Undo
          </Button>
        </div>
        <Button onClick={() => testOn({ title: `The game after ${played}`, grid })}>
          Test on this
        </Button>
        <Button kind="primary" onClick={() => setChecking(true)}>
          Check my answer
        </Button>
      </div>
      {isChecking && (
        <AnswerDialog after={played} expected={expected} onClose={() => setChecking(false)} />
      )}
    </>
  );
}
