// A labelled number beside a board.
import type { VNode } from 'preact';
import { formatNumber } from '../../../messages/format.js';
import './game.css';

/** Belongs in a `dl`. */
export function Readout({
  label,
  value,
  mark,
}: {
  label: string;
  value: number | string;
  mark?: string;
}): VNode {
  return (
    <div class="readout">
      <dt>
        {label} {mark && <span class="badge">{mark}</span>}
      </dt>
      <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
    </div>
  );
}
