// A line of how a measure has gone over time, with a table of the same figures beneath.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { axisMarks, type Measure, type Stretch } from '../../../progress/statistics/measure.js';
import { describeStretch } from '../../../progress/statistics/wording.js';
import { formatNumber } from '../../../messages/format.js';
import { StatisticsTable } from './card-layout.js';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** Without `Intl`, whose first use would take a good part of the screen's time. */
function dayOf(text: string): string {
  const date = new Date(text);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

function daysOf({ from, to }: Stretch): string {
  return [...new Set([from, to].map(dayOf))].join(' to ');
}

interface ChartProps {
  /** What is measured, such as `Score`. */
  title: string;
  /** It has two stretches or more. */
  measure: Measure;
  format: (value: number) => string;
  ceiling?: number;
}

function FiguresTable({ title, measure: { trend }, format }: ChartProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const isGrouped = trend.at(-1)!.games > 1;
  const rows = (isOpen ? trend : []).map((stretch) => ({
    label: daysOf(stretch),
    figures: isGrouped
      ? [formatNumber(stretch.games), format(stretch.mean), format(stretch.best)]
      : [format(stretch.mean)],
  }));
  return (
    <details class="stats-details" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title} as a table</summary>
      {isOpen && (
        <StatisticsTable
          headings={isGrouped ? ['Dates', 'Games', 'Mean', 'Best'] : ['Date', title]}
          rows={rows}
        />
      )}
    </details>
  );
}

/** Pointing at the line, or touching it, gives the figure there. */
export function TrendChart(props: ChartProps): VNode {
  const { title, measure, format, ceiling } = props;
  const { trend } = measure;
  const [pointed, setPointed] = useState<number>();
  const means = trend.map(({ mean }) => mean);
  const marks = axisMarks(means, ceiling);
  const [top, bottom] = [marks[0]!, marks.at(-1)!];
  const x = (index: number): number => (100 * index) / (trend.length - 1);
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const line = means.map((mean, index) => `${x(index)} ${y(mean)}`).join('L');
  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - left) / width));
    setPointed(Math.round(share * (trend.length - 1)));
  };
  const stretch = pointed === undefined ? undefined : trend[pointed];
  const course = `from ${format(means[0]!)} to ${format(means.at(-1)!)}`;
  return (
    <div>
      <figure class="stats-trend">
        <figcaption>
          {stretch ? (
            <>
              <strong>{format(stretch.mean)}</strong> {daysOf(stretch)}
            </>
          ) : (
            describeStretch(measure)
          )}
        </figcaption>
        <div class="stats-marks" aria-hidden="true">
          {marks.map((mark) => (
            <span key={mark}>{format(mark)}</span>
          ))}
        </div>
        <svg
          role="img"
          aria-label={`${title} over time, ${course}`}
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
        >
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path class="stats-grid" d={marks.map((mark) => `M0 ${y(mark)}H100`).join('')} />
            <path class="stats-area" d={`M0 100L${line}V100Z`} />
            <path class="stats-line" d={`M${line}`} />
          </svg>
          {means.map((mean, index) => (
            <circle
              key={index}
              cx={`${x(index)}%`}
              cy={`${y(mean)}%`}
              r={index === pointed ? 6 : 2.75}
            />
          ))}
        </svg>
        <div class="stats-dates" aria-hidden="true">
          <span>{dayOf(trend[0]!.from)}</span>
          <span>{dayOf(trend.at(-1)!.to)}</span>
        </div>
      </figure>
      <FiguresTable {...props} />
    </div>
  );
}
