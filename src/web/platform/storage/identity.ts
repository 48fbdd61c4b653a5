// Who the player is to friends: a name, and on a host the token that holds their seats.
import * as v from 'valibot';
import { plainDocument } from '../../../core/document.js';
import { settings } from './settings.js';
import { storedValue } from './stored-value.js';

const SHAPE = v.object({
  name: v.fallback(v.string(), ''),
  /** As the host at this address knows them. */
  player: v.optional(v.object({ id: v.string(), name: v.string(), token: v.string() })),
  /** The latest hosted games to have reached the history. One that is removed there stays removed. */
  kept: v.fallback(v.array(v.string()), []),
});

export const IDENTITY_DOCUMENT = plainDocument('identity', SHAPE);

export const identity = storedValue('identity', IDENTITY_DOCUMENT, v.parse(SHAPE, {}));

/** The name that friends see; empty until the player has given one. */
export function ownName(): string {
  return identity.value.name || settings.value.name;
}

/** A browser that is already a player stays that player, or it would lose its seats. */
export function restoreIdentity(restored: v.InferOutput<typeof SHAPE>): void {
  identity.update(({ name, player }) =>
    player ? {} : { ...restored, name: restored.name || name },
  );
}
