// Reading a backup's file in tests.

type Fields = Record<string, unknown>;

/** A stored row without the note of when it was stored. */
export function unstamped(stored: Fields): Fields {
  const { row: _, ...fields } = stored;
  return fields;
}

/** The documents of a collection in a backup's text. */
export function rowsIn(backup: string, collection: string): Fields[] {
  const { rows } = JSON.parse(backup) as { rows: Record<string, Fields | string> };
  return Object.entries(rows)
    .filter(([key]) => key === collection || key.startsWith(`${collection}:`))
    .map(([, row]) => unstamped(typeof row === 'string' ? (JSON.parse(row) as Fields) : row));
}
