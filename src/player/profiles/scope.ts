// Where each profile's rows lie among those of a device, and what a profile is.
import * as v from 'valibot';
import { byField, later, type Collection } from '../../core/collection.js';
import { SET_ASIDE, type Backend } from '../../core/device.js';
import { plainDocument } from '../../core/document.js';
import { wholeNumber } from '../../core/schema.js';

/** The profile that a device starts with. Its keys have no prefix, as before there were profiles. */
export const FIRST_PROFILE = 'first';
export const PROFILE_ID = /^[\da-z]{1,20}$/;

/** The name of a collection whose scope is the device begins so. */
export const isDeviceKey = (key: string): boolean => /^(device-|scores(:|$))/.test(key);

/** The key on the device of a profile's row. */
export function placeOf(profile: string, key: string): string {
  if (key.startsWith(SET_ASIDE)) return SET_ASIDE + placeOf(profile, key.slice(SET_ASIDE.length));
  return profile === FIRST_PROFILE || isDeviceKey(key) ? key : `people:${profile}:${key}`;
}

/** The reverse of `placeOf`. The device's own rows count as the first profile's. */
export function rowAt(place: string): [profile: string, key: string] {
  const [, aside = '', profile, key] = /^(set-aside:)?people:([^:]+):(.+)$/.exec(place) ?? [];
  return profile === undefined ? [FIRST_PROFILE, place] : [profile, aside + key!];
}

/** A place as one profile names it. Undefined if the row is someone else's. */
export function keyFor(profile: string, place: string): string | undefined {
  const [, key] = rowAt(place);
  return placeOf(profile, key) === place ? key : undefined;
}

/** A device's storage as one profile sees it: its own rows, and the device's. */
export function profileBackend(backend: Backend, profile: string): Backend {
  return {
    read: (key) => backend.read(placeOf(profile, key)),
    write: (key, text, expected) => backend.write(placeOf(profile, key), text, expected),
    remove: (key) => backend.remove(placeOf(profile, key)),
    keys: () => backend.keys().flatMap((place) => keyFor(profile, place) ?? []),
    now: () => backend.now(),
  };
}

/** A person's name and face, which go with them to every device. */
export const PROFILE: Collection<{ name?: string | undefined; face?: string | undefined }> = {
  name: 'profile',
  scope: 'person',
  document: plainDocument(
    'profile',
    v.object({ name: v.optional(v.string()), face: v.optional(v.string()) }),
  ),
  merge: byField,
};

/**
 * A row for each profile on the device, under its id. The first needs none. A deleted profile keeps
 * its rows for a while, and a tombstone here says that they have been erased.
 */
export const DEVICE_PROFILES: Collection<{ addedAt: number; deletedAt?: number | undefined }> = {
  name: 'device-profiles',
  scope: 'device',
  document: plainDocument(
    'list of profiles',
    v.object({ addedAt: wholeNumber(0), deletedAt: v.optional(wholeNumber(0)) }),
  ),
  merge: later,
  isCache: true,
};

/** Who played last. */
export const LAST_PROFILE: Collection<{ id: string }> = {
  name: 'device-player',
  scope: 'device',
  staysHere: true,
  document: plainDocument('choice of profile', v.object({ id: v.string() })),
  merge: later,
  isCache: true,
};

/**
 * Present once the player has asked a host to keep this profile. `token` is a digest of the token
 * that they had then: under any other, they are asked again.
 */
export const KEPT_AT: Collection<{ address: string; token: string }> = {
  name: 'kept-at',
  scope: 'person',
  staysHere: true,
  document: plainDocument(
    'address of a host',
    v.object({ address: v.string(), token: v.string() }),
  ),
  merge: later,
};
