// What a store holds: a game in progress, and the results that are still on their way.
import * as v from 'valibot';
import { byRank, type Collection } from '../core/collection.js';
import type { Device } from '../core/device.js';
import type { DocumentType } from '../core/document.js';
import type { GameRecord } from '../core/record.js';
import { fail, ok, type Result } from '../core/result.js';
import { checkShape, wholeNumber } from '../core/schema.js';
import * as say from '../messages/compiled/replaces.js';
import type { ScoreEntry } from '../scores/entry.js';
import { keptGameSchema, storedEntrySchema, type KeptGame } from './results.js';

/**
 * A finished game's score entries and record. They stay in the save until the scores and the
 * history have stored them.
 */
export interface Delivery {
  readonly entries: readonly ScoreEntry[];
  readonly game: KeptGame;
}

export interface Save<Play> {
  readonly game: Play;
  readonly undelivered: readonly Delivery[];
}

export interface SaveType<Play> extends DocumentType<Save<Play>> {
  /** True when starting again would discard moves. */
  isInProgress(game: Play): boolean;
}

/** A save's time played. If it is invalid, the time is dropped and the game still opens. */
export const PLAYED_SCHEMA = v.fallback(v.optional(wholeNumber(0)), undefined);

const TITLE = 'saved game';

function deliverySchema(
  record: v.GenericSchema<unknown, GameRecord>,
): v.GenericSchema<unknown, Delivery> {
  return v.pipe(
    v.object({ entries: v.array(storedEntrySchema(v.string())), game: keptGameSchema(record) }),
    v.check(
      ({ entries, game }) => entries.every((entry) => entry.game === game.record.game),
      'a score is of another game',
    ),
  );
}

/** The document of one game's saves. `replay` fails where the fields' moves cannot be played. */
export function saveType<Fields, Play>(
  schema: v.GenericSchema<unknown, Fields>,
  parts: {
    /** Checks the record of a result that waits in the save. */
    readonly record: v.GenericSchema<unknown, GameRecord>;
    readonly replay: (fields: Fields) => Result<Play>;
    readonly encode: (game: Play) => object;
    readonly isInProgress: (game: Play) => boolean;
  },
): SaveType<Play> {
  const { replay, encode, isInProgress } = parts;
  const waiting = v.object({ undelivered: v.optional(v.array(deliverySchema(parts.record)), []) });
  return {
    title: TITLE,
    isInProgress,
    encode: ({ game, undelivered }) => ({ ...encode(game), undelivered }),
    decode(data) {
      const deliveries = checkShape(waiting, data, TITLE);
      if (!deliveries.ok) return deliveries;
      const fields = checkShape(schema, data, TITLE);
      if (!fields.ok) return fields;
      const game = replay(fields.value);
      if (game.ok) return ok({ game: game.value, ...deliveries.value });
      if (game.error.code === 'damaged') return game;
      return fail('damaged', `The ${TITLE} is damaged: its moves cannot be replayed.`, {
        fault: 'moves',
      });
    },
  };
}

export interface SaveCollection<Play> extends Collection<Save<Play>> {
  readonly document: SaveType<Play>;
}

/**
 * The one row that holds a game's latest save. A game in progress gives way only to another, and a
 * series that is between two games gives way to either. Of two alike the later is kept, and a save
 * that continues another is always the later.
 */
export function latestSave<Play>(
  { name, title }: { readonly name: string; readonly title: string },
  type: SaveType<Play>,
  isInSeries: (game: Play) => boolean = () => false,
): SaveCollection<Play> {
  const worthOf = ({ game }: Save<Play>): number =>
    type.isInProgress(game) ? 2 : Number(isInSeries(game));
  return {
    name,
    scope: 'person',
    document: type,
    merge: byRank((save) => [worthOf(save)]),
    covers: (_kept, other) => worthOf(other) === 0 && other.undelivered.length === 0,
    replaces: (ours) =>
      [[], [say.series({ game: title })], [say.game({ game: title })]][worthOf(ours)]!,
  };
}

/** Undefined where the saved game is finished, or has not begun. */
export function gameInProgress<Play>(
  device: Device,
  saves: SaveCollection<Play>,
): Play | undefined {
  const game = device.get(saves)?.game;
  return game && saves.document.isInProgress(game) ? game : undefined;
}
