// Games in progress that gave way to another device's, and having one back.
import * as v from 'valibot';
import { later, readRow, rowData, NO_ROW, type Collection } from '../../core/collection.js';
import type { Device } from '../../core/device.js';
import { plainDocument } from '../../core/document.js';
import { ok, type Result } from '../../core/result.js';
import { wholeNumber } from '../../core/schema.js';
import { digest } from '../../scores/digest.js';

const SHAPE = v.object({
  /** The name of the save's collection, which for a game is the game's. */
  of: v.string(),
  /** The save's document. */
  text: v.string(),
  playedAt: wholeNumber(0),
});

export type ReplacedGame = v.InferOutput<typeof SHAPE>;

/** They are synced too, so that the device that lost a game is the one to offer it. */
export const REPLACED_GAMES: Collection<ReplacedGame> = {
  name: 'replaced',
  scope: 'person',
  document: plainDocument('replaced game', SHAPE),
  merge: later,
};

/** The id follows from the content, so that two devices that put one game aside make one row. */
export function asReplaced<Value>(
  saves: Collection<Value>,
  value: Value,
  playedAt: number,
): [id: string, game: ReplacedGame] {
  const text = JSON.stringify(rowData(saves.document, { ...NO_ROW, value }));
  return [digest(saves.name + text), { of: saves.name, text, playedAt }];
}

/** By id, the latest first. */
export function replacedGames(
  device: Device,
  saves: Collection<unknown>,
): [string, ReplacedGame][] {
  const own = device.entries(REPLACED_GAMES).filter(([, { of }]) => of === saves.name);
  return own.sort(([, a], [, b]) => b.playedAt - a.playedAt);
}

/** Makes it the game in progress. The one that was is put aside in its turn. */
export function bringBack<Value>(
  device: Device,
  saves: Collection<Value>,
  id: string,
): Result<unknown> {
  const wanted = readRow(saves.document, device.get(REPLACED_GAMES, id)?.text);
  if (!wanted.ok) return wanted;
  const { value } = wanted.value;
  const current = device.get(saves);
  if (current !== undefined && saves.covers?.(value!, current) === false) {
    const [other, game] = asReplaced(saves, current, device.backend.now());
    if (other === id) return ok(device.delete(REPLACED_GAMES, id));
    const kept = device.update(REPLACED_GAMES, other, () => game);
    if (!kept.ok) return kept;
  }
  const written = device.update(saves, '', () => value);
  if (written.ok) device.delete(REPLACED_GAMES, id);
  return written;
}
