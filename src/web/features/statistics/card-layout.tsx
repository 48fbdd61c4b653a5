// What the cards of the statistics are made of: a frame, large figures, and tables with bars.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/statistics.js';
import type { Headline } from '../../../progress/statistics/wording.js';
import { Button } from '../../ui/button.js';
import './figures.css';

export function StatisticsCard(props: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card stack" aria-label={props.title}>
      <div class="stats-head">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}

export function Headlines({ figures }: { figures: readonly Headline[] }): VNode {
  return (
    <dl class="stats-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each part is a share of the length, in the colour of its column. The row has the figures. */
function Bar({ parts }: { parts: readonly number[] }): VNode {
  let start = 0;
  return (
    <svg class="stats-bar" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {parts.map((part, index) => (
        <rect
          key={index}
          class={`part-${index}`}
          x={(start += part) - part}
          width={part}
          height="1"
        />
      ))}
    </svg>
  );
}

export interface TableRow {
  readonly picture?: ComponentChildren;
  readonly label: ComponentChildren;
  readonly parts?: readonly number[];
  readonly figures: readonly string[];
}

interface TableProps {
  /** The heading of the labels' column comes first. */
  headings: readonly [string, ...string[]];
  rows: readonly TableRow[];
  /** The headings are the key to the colours of the bars. */
  isKeyed?: boolean;
  /** More rows than this wait behind a button. */
  most?: number;
}

export function StatisticsTable({
  headings: [subject, ...headings],
  rows,
  isKeyed,
  most = Infinity,
}: TableProps): VNode {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <table class="stats-table">
        <thead>
          <tr>
            <th scope="col">{subject}</th>
            {headings.map((heading, index) => (
              <th key={heading} scope="col" class={isKeyed ? `keyed part-${index}` : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .slice(0, isWhole ? Infinity : most)
            .map(({ picture, label, parts, figures }, row) => (
              <tr key={row}>
                <th scope="row">
                  <div class="stats-subject">
                    {picture}
                    <div>
                      {label}
                      {parts && <Bar parts={parts} />}
                    </div>
                  </div>
                </th>
                {figures.map((figure, column) => (
                  <td key={column}>{figure}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      {rows.length > most && (
        <Button kind="quiet" onClick={() => setWhole(!isWhole)}>
          {isWhole ? say.showFewer : say.showAll({ count: rows.length })}
        </Button>
      )}
    </>
  );
}
