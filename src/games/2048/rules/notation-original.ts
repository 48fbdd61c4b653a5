// The save of the original 2048, its `gameState`, whose cells go by column and not by row.
import * as v from 'valibot';
import * as say from '../../../messages/compiled/notation-2048.js';
import { fail, ok, type Result } from '../../../core/result.js';
import type { TextRow } from './notation-rows.js';

const TILE = v.object({ position: v.object({ x: v.number(), y: v.number() }), value: v.number() });
const CELLS = v.pipe(
  v.array(v.array(v.nullable(TILE))),
  v.check((columns) => columns.flat().some(Boolean)),
);
type Cells = v.InferOutput<typeof CELLS>;

/** Every array of cells in JSON. A browser's storage holds the save as a string within it. */
function cellsIn(json: string): Cells[] {
  const found: Cells[] = [];
  try {
    JSON.parse(json, (_, value: unknown) => {
      if (typeof value === 'string' && value.includes('position')) found.push(...cellsIn(value));
      else if (v.is(CELLS, value)) found.push(value);
      return value;
    });
    return found;
  } catch {
    return [];
  }
}

/** The board's rows; undefined for any other text. */
export function rowsOfOriginalSave(text: string): Result<TextRow[]> | undefined {
  if (!/"position\\*"/.test(text)) return undefined;
  // Copied from a browser's tools, it may have its key before it, or single quotes around it.
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const [cells, second] = [text.trim(), braced].map(cellsIn).find((all) => all.length > 0) ?? [];
  if (!cells) return undefined;
  if (second) return fail('two-boards', say.twoInSave);
  const isSound = cells.every(
    (column, x) =>
      column.length === cells.length &&
      column.every((tile, y) => !tile || (tile.position.x === x && tile.position.y === y)),
  );
  if (!isSound) return fail('bad-array', say.unsoundSave);
  return ok(
    cells.map((_, y) => ({
      line: y + 1,
      place: 'row',
      words: cells.map((column) => String(column[y]?.value ?? 0)),
      separator: 'wall',
    })),
  );
}
