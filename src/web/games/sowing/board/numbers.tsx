// The pits' numbers, cut along the rim wherever a sentence or a key needs them.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { pitNumber } from '../../../../games/sowing/board.js';
import { formatNumber } from '../../../../messages/format.js';
import type { Geometry } from './geometry.js';

/** Whether the player last used the keyboard, and so may want to play a pit by its number. */
export const isUsingKeys = signal(false);

addEventListener('keydown', () => (isUsingKeys.value = true), { capture: true });
addEventListener('pointerdown', () => (isUsingKeys.value = false), { capture: true });

export function PitNumbers(props: { geometry: Geometry; holes: readonly number[] }): VNode {
  const { width, height, hollows, upright } = props.geometry;
  return (
    <svg class="pit-numbers" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {props.holes.map((hole) => (
        <text key={hole} {...hollows[hole]!.label} font-size={upright ? 36 : 25}>
          {formatNumber(pitNumber(hole))}
        </text>
      ))}
    </svg>
  );
}
