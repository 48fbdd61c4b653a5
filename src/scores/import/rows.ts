// Splitting a table's text into rows of cells, each row with the line it starts on.
import { parse } from 'csv-parse/browser/esm/sync';

export interface Layout {
  /** One character, or a run of spaces in a table that is aligned by eye. */
  readonly separator: '\t' | ',' | ';' | '|' | '  ';
  /** Whether double quotes around a cell are syntax, as in CSV, or part of it. */
  readonly quoted: boolean;
}

/** A row's cells, without outer spaces. */
export interface ImportRow {
  readonly line: number;
  readonly cells: readonly string[];
  /** True when a quotation mark opens a cell and none closes it. */
  readonly unclosedQuote?: boolean;
}

/** The parser leaves the quotes on a cell that has more after them, even if that is only spaces. */
const SPACES_AFTER_QUOTES = /^"([^]*)" +$/;
/** An unclosed quote runs on to the next one, and would take the rows between with it. */
const RUNS_ON = /^"[^"\n]*\n/;

/** The rows of text whose lines end in `\n`. */
export function rowsOf(source: string, { separator, quoted }: Layout, firstLine = 1): ImportRow[] {
  const isAligned = separator === '  ';
  const text = isAligned ? source.replace(/^ +/gm, '').replace(/ {2,}/g, '\t') : source;
  const rows: ImportRow[] = [];
  let [linesRead, emptyLinesRead] = [0, 0];
  const nextLine = (emptyLines: number): number =>
    firstLine + linesRead + emptyLines - emptyLinesRead;
  parse(text, {
    delimiter: isAligned ? '\t' : separator,
    record_delimiter: '\n',
    quote: quoted,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_error: true,
    on_record(fields: string[], { lines, empty_lines }) {
      const cells = fields
        .slice(0, fields.findLastIndex(Boolean) + 1)
        .map((field) => (quoted ? field.replace(SPACES_AFTER_QUOTES, '$1') : field).trim());
      const unclosedQuote = fields.some((field) => RUNS_ON.test(field));
      if (cells.length > 0) rows.push({ line: nextLine(empty_lines), cells, unclosedQuote });
      [linesRead, emptyLinesRead] = [lines, empty_lines];
      return null;
    },
    // With these options, the only error is a quote that is still open at the end.
    on_skip(error) {
      rows.push({
        line: nextLine(error!['empty_lines'] as number),
        cells: [],
        unclosedQuote: true,
      });
      return undefined;
    },
  });
  return rows;
}
