// The ladder as a path that winds up from the weakest opponent, with the stars won against each.
import type { VNode } from 'preact';
import type { Opponent } from '../../../core/two-player.js';
import * as say from '../../../messages/compiled/ladder.js';
import { seatsToWin, type LadderProgress } from '../../../progress/ladder/ladder.js';
import { Icon } from '../../ui/icon.js';
import { Portrait } from '../match/portrait.js';

const COLUMNS = 4;

/** Where the step with this index lies, and which way the path leaves it. */
function placeOf(index: number, steps: number): { style: string; leads: string } {
  const [row, along] = [Math.floor(index / COLUMNS), index % COLUMNS];
  const way = row % 2 === 0 ? 'right' : 'left';
  const column = way === 'right' ? along + 1 : COLUMNS - along;
  return {
    style: `grid-area:${Math.ceil(steps / COLUMNS) - row}/${column}`,
    leads: along === COLUMNS - 1 ? `up-${way}` : way,
  };
}

interface PathProps {
  opponents: readonly Opponent[];
  progress: LadderProgress;
  chosen: Opponent;
  onChoose: (opponent: Opponent) => void;
}

export function LadderPath({ opponents, progress, chosen, onChoose }: PathProps): VNode {
  const { won, beaten, next } = progress;
  const steps = opponents.length + 1;
  const step = (opponent: Opponent, index: number): VNode => {
    const { style, leads } = placeOf(index, steps);
    const { name, level } = opponent;
    const total = seatsToWin(opponent).length;
    const count = Math.min(total, won[level]!.length);
    return (
      <li
        key={level}
        class={`rung leads-${leads} ${beaten.includes(opponent) ? 'beaten' : ''}`}
        style={style}
        aria-current={opponent === next?.opponent && 'step'}
      >
        <button
          type="button"
          aria-label={say.stars({ name, count, total })}
          aria-pressed={opponent === chosen}
          onClick={() => onChoose(opponent)}
        >
          <Portrait opponent={opponent} />
          <span class="rung-stars">
            {seatsToWin(opponent).map((star) => (
              <span key={star} class={star < count ? 'won' : undefined}>
                <Icon name="star" />
              </span>
            ))}
          </span>
          {name}
        </button>
      </li>
    );
  };
  return (
    <ol class="ladder-path" aria-label={say.opponents}>
      {opponents.map(step)}
      <li
        class={`rung summit ${beaten.length === opponents.length ? 'beaten' : ''}`}
        style={placeOf(opponents.length, steps).style}
        aria-hidden="true"
      >
        <span>
          <Icon name="trophy" />
        </span>
      </li>
    </ol>
  );
}
