// One opponent of the ladder, with a button for each side.
import type { VNode } from 'preact';
import { seatsToWin, type LadderGame } from '../../../progress/ladder/ladder.js';
import { opponentName, type Opponent } from '../../../core/two-player.js';
import { Portrait } from '../match/portrait.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';

interface RungProps {
  opponent: Opponent;
  /** From 1. */
  number: number;
  won: readonly number[];
  isBeaten: boolean;
  isNext: boolean;
  onPlay: (game: LadderGame) => void;
}

export function Rung({ opponent, number, won, isBeaten, isNext, onPlay }: RungProps): VNode {
  const name = opponentName(opponent);
  const seats = seatsToWin(opponent);
  return (
    <li class={isBeaten ? 'card rung beaten' : 'card rung'} aria-current={isNext && 'step'}>
      <div class="rung-face">
        <Portrait opponent={opponent} />
        <span aria-hidden="true">{isBeaten ? <Icon name="trophy" /> : number}</span>
      </div>
      <div>
        <h3>{name}</h3>
        <p class="muted small">{opponent.style}</p>
      </div>
      <div class="rung-sides">
        {seats.map((seat) => {
          const isWon = won.includes(seat);
          return (
            <Button
              key={seat}
              class={isWon ? 'won' : undefined}
              icon={isWon ? 'check' : undefined}
              onClick={() => onPlay({ opponent, seat })}
            >
              {isWon ? 'Won' : 'Go'} {seat === 0 ? 'first' : 'second'}
              <span class="visually-hidden">
                {' '}
                against {name}
                {isWon && '. Play again'}
              </span>
            </Button>
          );
        })}
        {seats.length === 1 && <p class="muted small">If it starts, it wins.</p>}
      </div>
    </li>
  );
}
