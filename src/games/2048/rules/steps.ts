// The steps that a tilt is made of: turn the grid, then swipe, merge and swipe each line.

type Table<T> = readonly (readonly T[])[];

/** Slides a line's tiles to its start, merging nothing. */
export function swipeLine(line: readonly number[]): number[] {
  const tiles = line.filter((tile) => tile !== 0);
  while (tiles.length < line.length) tiles.push(0);
  return tiles;
}

/** Merges equal neighbours from the start of a line, sliding nothing. */
export function mergeLine(line: readonly number[]): { tiles: number[]; gained: number } {
  const tiles = [...line];
  let gained = 0;
  for (let index = 0; index < tiles.length - 1; index++) {
    const tile = tiles[index]!;
    if (tile === 0 || tile !== tiles[index + 1]) continue;
    tiles[index] = tile * 2;
    tiles[index + 1] = 0;
    gained += tile * 2;
  }
  return { tiles, gained };
}

/** A tilted line. `sources[i]` lists where the one or two tiles now at `i` came from. */
export interface TiltedLine {
  readonly tiles: number[];
  readonly gained: number;
  readonly sources: number[][];
}

/** Tilts one line toward its start. All four directions use this routine. */
export function tiltLine(line: readonly number[]): TiltedLine {
  const { tiles: merged, gained } = mergeLine(swipeLine(line));
  const sources: number[][] = [];
  let slot = 0;
  line.forEach((tile, origin) => {
    if (tile === 0) return;
    // The merge left a gap in the slot of each tile that joined the one before it.
    if (merged[slot++] === 0) sources.at(-1)!.push(origin);
    else sources.push([origin]);
  });
  return { tiles: swipeLine(merged), gained, sources };
}

export function transpose<T>(table: Table<T>): T[][] {
  return (table[0] ?? []).map((_, col) => table.map((row) => row[col]!));
}

export function flipRows<T>(table: Table<T>): T[][] {
  return table.map((row) => row.toReversed());
}

/** Turns a table clockwise by quarter turns. */
export function rotate<T>(table: Table<T>, quarterTurns = 1): T[][] {
  let turned = table.map((row) => [...row]);
  for (let turn = 0; turn < quarterTurns; turn++) turned = flipRows(transpose(turned));
  return turned;
}
