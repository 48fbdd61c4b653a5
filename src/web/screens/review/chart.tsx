// The chart of how a game stood, which is also the slider that scrubs through it.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../../coach/review/review.js';
import { judged, type Verdict } from '../../../coach/review/verdict.js';
import { wordingOf } from '../../../coach/review/words.js';
import type { Viewing } from './viewing.js';
import { commentAt } from './panel.js';
import './chart.css';

/** More points than this would be finer than the pixels. */
const MOST_POINTS = 400;
const MOST_BAD_SPAWNS = 4;
/** A Mancala chart spans at least this lead, so that a close game looks close. */
const LEAST_LEAD = 8;
/** The drawing is 100 by 100, with this much room above and below the curve. */
const MARGIN = 10;

interface Plot {
  readonly curve: string;
  readonly area: string;
  readonly y: (standing: number) => number;
  readonly badSpawns: readonly Verdict[];
}

function plotOf({ verdicts, length, subject: { players } }: Review): Plot {
  const known = judged(verdicts);
  const stride = Math.ceil(length / MOST_POINTS);
  const points = known
    .filter(({ index }, place) => index % stride === 0 || place === 0)
    .map(({ index, before }) => ({ at: index, standing: before }));
  const last = known.at(-1);
  if (last) points.push({ at: last.index + 1, standing: last.after });
  const high = known.reduce((most, { before }) => Math.max(most, Math.abs(before)), LEAST_LEAD);
  const top = Math.max(high, Math.abs(last?.after ?? 0));
  const low = players.length > 1 ? -top : (-top * MARGIN) / 1000;
  const floor = players.length > 1 ? 100 - MARGIN : 100;
  const y = (standing: number): number =>
    floor - ((standing - low) / (top - low)) * (floor - MARGIN);
  const x = (at: number): string => ((100 * at) / length).toFixed(2);
  const steps = points.map(({ at, standing }) => `${x(at)} ${y(standing).toFixed(2)}`).join('L');
  return {
    curve: last ? `M${steps}` : '',
    area: last ? `M${x(points[0]!.at)} ${y(0)}L${steps}V${y(0)}Z` : '',
    y,
    badSpawns: known
      .filter(({ badLuck }) => badLuck)
      .sort((a, b) => b.badLuck! - a.badLuck!)
      .slice(0, MOST_BAD_SPAWNS),
  };
}

interface ChartProps {
  viewing: Viewing;
  moments: readonly Verdict[];
  onScrub: (at: number) => void;
}

/** Dots mark the moves that mattered most, and rings the worst spawns. */
export function Chart({ viewing, moments, onScrub }: ChartProps): VNode {
  const { review } = viewing;
  const { length, subject, verdicts } = review;
  const at = viewing.at.value;
  const { curve, area, y, badSpawns } = useMemo(() => plotOf(review), [viewing.progress.value]);
  const left = (move: number): string => `${(100 * move) / Math.max(1, length)}%`;
  const dot = (kind: string, move: number, standing: number): VNode => (
    <span class={`chart-dot ${kind}`} style={{ left: left(move), top: `${y(standing)}%` }} />
  );
  const [, second] = subject.players;
  const { top, bottom } = wordingOf(subject.record).chartLabels(subject, verdicts[0]);
  return (
    <div class="chart">
      <div class="chart-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <clipPath id="chart-below">
            <rect y={y(0)} width="100" height="100" />
          </clipPath>
          <path class="chart-area seat-0" d={area} />
          {second && <path class="chart-area seat-1" d={area} clip-path="url(#chart-below)" />}
          {second && <path class="chart-level" d={`M0 ${y(0)}H100`} />}
          <path class="chart-curve" d={curve} />
        </svg>
        <span class="chart-cursor" style={{ left: left(at) }} />
        {badSpawns.map(({ index, after }) =>
          dot('spawn', index + 1, verdicts[index + 1]?.before ?? after),
        )}
        {moments.map(({ index, grade, before }) => dot(grade, index, before))}
        {top && <bdi class="chart-label top">{top}</bdi>}
        <bdi class="chart-label bottom">{bottom}</bdi>
      </div>
      <input
        type="range"
        min={0}
        max={length}
        value={at}
        aria-label="Move"
        aria-valuetext={commentAt(review, at).spoken}
        onInput={(event) => onScrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
