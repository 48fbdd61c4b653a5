// Splitting a table's text into rows of cells, each row with the line it starts on.
import Papa from 'papaparse';

export interface Layout {
  /** One character, or a run of spaces in a table that is aligned by eye. */
  readonly separator: '\t' | ',' | ';' | '|' | '  ';
  /** Whether double quotes around a cell are syntax, as in CSV, or part of it. */
  readonly quoted: boolean;
}

/** A row's cells, without outer spaces. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** True when a quotation mark opens a cell and none closes it. */
  readonly unclosedQuote?: boolean;
}

/**
 * People type what CSV forbids: a space outside a cell's quotes, or `"Q" Smith`. The first loses its
 * space, and the second gains one, which makes its quotes plain text.
 */
function withStrictQuotes(text: string, delimiter: string): string {
  const quotedCell = `("[^"]*(?:""[^"]*){0,1000}") *(?=[${delimiter}\\n]|$)`;
  const opening = new RegExp(`(^|[${delimiter}\\n]) *(?=")(?:${quotedCell})?`, 'g');
  return text.replace(
    opening,
    (_, before: string, cell: string = ' ') => before + cell.replace(/^" +/, '"'),
  );
}

/** The rows of text whose lines end in `\n`. */
export function rowsOf(source: string, { separator, quoted }: Layout, firstLine = 1): Row[] {
  const isAligned = separator === '  ';
  const text = isAligned ? source.replace(/^ +/gm, '').replace(/ {2,}/g, '\t') : source;
  const delimiter = isAligned ? '\t' : separator;
  const rows: Row[] = [];
  let line = firstLine;
  Papa.parse<string[]>(quoted ? withStrictQuotes(text, delimiter) : text, {
    delimiter,
    newline: '\n',
    ...(!quoted && { fastMode: true }),
    step({ data }) {
      const cells = data.slice(0, data.findLastIndex(Boolean) + 1).map((cell) => cell.trim());
      const unclosedQuote = quoted && data.some((cell) => /^ "[^"]*$/.test(cell));
      if (cells.length > 0) rows.push({ line, cells, unclosedQuote });
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}
