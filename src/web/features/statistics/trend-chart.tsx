// A line of how a measure has gone over time, with a table of the same figures beneath.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/statistics.js';
import { axisMarks, type Measure, type Stretch } from '../../../progress/statistics/measure.js';
import { describeStretch } from '../../../progress/statistics/wording.js';
import { formatDate, formatNumber } from '../../../messages/format.js';
import { StatisticsTable } from './card-layout.js';

const dayOf = (date: string): string => formatDate(new Date(date), { dateStyle: 'medium' });

function daysOf(stretch: Stretch): string {
  const [from, to] = [dayOf(stretch.from), dayOf(stretch.to)];
  return from === to ? from : say.days({ from, to });
}

/** They follow the first frame, because the first use of a date format is slow. */
function Ends({ trend }: Measure): VNode {
  const [days, setDays] = useState<string[]>([]);
  useEffect(() => setDays([trend[0]!.from, trend.at(-1)!.to].map(dayOf)), [trend]);
  return (
    <div class="stats-dates" aria-hidden="true">
      <span>{days[0]}</span>
      <span>{days[1]}</span>
    </div>
  );
}

interface ChartProps {
  of: 'score' | 'accuracy';
  /** It has two stretches or more. */
  measure: Measure;
  format: (value: number) => string;
  ceiling?: number;
}

function FiguresTable({ of, measure: { trend }, format }: ChartProps): VNode {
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
      <summary>{say.asTable({ measure: of })}</summary>
      {isOpen && (
        <StatisticsTable
          headings={
            isGrouped
              ? [say.dates, say.games, say.mean, say.best]
              : [say.date, of === 'score' ? say.score : say.accuracy]
          }
          rows={rows}
        />
      )}
    </details>
  );
}

/** Pointing at the line, or touching it, gives the figure there. */
export function TrendChart(props: ChartProps): VNode {
  const { of, measure, format, ceiling } = props;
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
  const course = { measure: of, first: format(means[0]!), last: format(means.at(-1)!) };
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
          aria-label={say.overTime(course)}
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
        <Ends {...measure} />
      </figure>
      <FiguresTable {...props} />
    </div>
  );
}
