// A bar chart in text: a label, a bar and some figures on each line.
import { clipped, padded, widthOf } from '../terminal/style.js';

export interface ChartBar {
  readonly label: string;
  /** Each a share of the whole length. They are drawn dark, middling and light. */
  readonly parts: readonly number[];
  readonly figures: readonly string[];
}

const SHADES = ['█', '▒', '░'];
const [SHORTEST, LONGEST] = [6, 24];
const LONGEST_LABEL = 26;

function drawn(parts: readonly number[], length: number): string {
  let [bar, share] = ['', 0];
  for (const [index, part] of parts.entries()) {
    share += part;
    bar = bar.padEnd(Math.round(share * length), SHADES[index]);
  }
  return bar.padEnd(length);
}

/** A line with the title and the figures' headings, then one for each bar. None without bars. */
export function barLines(
  title: string,
  headings: readonly string[],
  bars: readonly ChartBar[],
  width: number,
): string[] {
  if (bars.length === 0) return [];
  const widths = headings.map((heading, column) =>
    bars.reduce((most, { figures }) => Math.max(most, figures[column]!.length), heading.length),
  );
  const columns = (cells: readonly string[]): string =>
    cells.map((cell, column) => cell.padStart(widths[column]! + 2)).join('');
  const room = width - columns(headings).length - 4;
  const widest = bars.reduce((most, { label }) => Math.max(most, widthOf(label)), 0);
  const labels = Math.max(SHORTEST, Math.min(widest, LONGEST_LABEL, room - SHORTEST));
  const length = Math.max(SHORTEST, Math.min(LONGEST, room - labels));
  return [
    '',
    padded(title, labels + length + 4) + columns(headings),
    ...bars.map(
      ({ label, parts, figures }) =>
        `  ${padded(clipped(label, labels), labels)}  ${drawn(parts, length)}${columns(figures)}`,
    ),
  ];
}
