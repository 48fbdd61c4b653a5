// Splitting a table's text into rows of cells, each row with the line it starts on.

/** How cells are set apart. */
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
  readonly unclosedQuote: boolean;
}

/** The rows of text whose lines end in `\n`. Spaces may stand outside a cell's quotes. */
export function* rowsOf(source: string, layout: Layout, firstLine = 1): Generator<Row> {
  const isAligned = layout.separator === '  ';
  const text = isAligned ? source.replace(/^ +/gm, '').replace(/ {2,}/g, '\t') : source;
  const separator = isAligned ? '\t' : layout.separator;
  const plainCell = new RegExp(`[^${separator}\\n]*`, 'y');
  const quotedCell = new RegExp(` *"([^"]*(?:""[^"]*){0,1000})" *(?=[${separator}\\n]|$)`, 'y');

  let position = 0;
  let nextLine = firstLine;
  while (position < text.length) {
    const line = nextLine++;
    const cells: string[] = [];
    let unclosedQuote = false;
    do {
      plainCell.lastIndex = quotedCell.lastIndex = position;
      const plain = plainCell.exec(text)![0].trim();
      const opensQuote = layout.quoted && plain.startsWith('"');
      const inner = opensQuote ? quotedCell.exec(text)?.[1] : undefined;
      if (inner === undefined) {
        unclosedQuote ||= opensQuote && !plain.includes('"', 1);
        cells.push(plain);
        position = plainCell.lastIndex;
      } else {
        nextLine += inner.split('\n').length - 1;
        cells.push(inner.replaceAll('""', '"').trim());
        position = quotedCell.lastIndex;
      }
    } while (text[position++] === separator);
    yield { line, cells, unclosedQuote };
  }
}
