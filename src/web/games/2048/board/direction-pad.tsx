// Four buttons that tilt, for players who cannot swipe or press keys. They show a hint too.
import type { VNode } from 'preact';
import type { Advice } from '../../../../games/2048/engine/service.js';
import { DIRECTIONS, type Direction } from '../../../../games/2048/rules/tilt.js';
import { compareDirections } from '../../../../games/2048/play/narration.js';
import { Icon } from '../../../ui/icon.js';
import './board.css';

/** One button a direction, with its risk, or else how it compares, under each when there is advice. */
export function DirectionPad({
  advice,
  onTilt,
}: {
  advice?: Advice | null;
  onTilt: (direction: Direction) => void;
}): VNode {
  const verdicts = advice ? compareDirections(advice) : [];
  return (
    <div class="direction-pad" role="group" aria-label="Tilt" data-repeatable>
      {DIRECTIONS.map((direction, index) => {
        const { verdict, risk } = verdicts[index] ?? {};
        const spoken = risk ? `${verdict === 'best' ? 'best, ' : ''}risk ${risk}` : verdict;
        return (
          <button
            key={direction}
            type="button"
            class={`button ${direction} ${advice?.best === direction ? 'primary' : ''}`}
            aria-label={`Tilt ${direction}${spoken ? `: ${spoken}` : ''}`}
            onClick={() => onTilt(direction)}
          >
            <Icon name={direction} />
            {risk ?? verdict}
          </button>
        );
      })}
    </div>
  );
}
