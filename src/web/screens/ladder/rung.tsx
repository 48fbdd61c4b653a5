// One opponent of the ladder, with a button for each side.
import type { VNode } from 'preact';
import { sidesToWin } from '../../../coach/ladder/progress.js';
import { TURN_ORDER } from '../../../coach/ladder/wording.js';
import { LEVELS, type Level } from '../../../engines/mancala/service.js';
import type { Side } from '../../../games/mancala/position.js';
import { OPPONENTS, opponentName } from '../../../session/opponents.js';
import { Portrait } from '../../parts/mancala/portrait.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { play } from './play.js';

interface RungProps {
  level: Level;
  won: readonly Side[];
  isBeaten: boolean;
  isNext: boolean;
}

export function Rung({ level, won, isBeaten, isNext }: RungProps): VNode {
  const name = opponentName(level);
  const sides = sidesToWin(level);
  return (
    <li class={isBeaten ? 'card rung beaten' : 'card rung'} aria-current={isNext && 'step'}>
      <div class="rung-face">
        <Portrait level={level} />
        <span aria-hidden="true">
          {isBeaten ? <Icon name="trophy" /> : LEVELS.indexOf(level) + 1}
        </span>
      </div>
      <div>
        <h3>{name}</h3>
        <p class="muted small">{OPPONENTS[level].style}</p>
      </div>
      <div class="rung-sides">
        {sides.map((side) => {
          const isWon = won.includes(side);
          return (
            <Button
              key={side}
              class={isWon ? 'won' : undefined}
              icon={isWon ? 'check' : undefined}
              onClick={() => void play({ level, side })}
            >
              {isWon ? 'Won' : 'Go'} {TURN_ORDER[side]}
              <span class="visually-hidden">
                {' '}
                against {name}
                {isWon && '. Play again'}
              </span>
            </Button>
          );
        })}
        {sides.length === 1 && <p class="muted small">If it starts, it wins.</p>}
      </div>
    </li>
  );
}
