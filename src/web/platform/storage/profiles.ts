// The people who play in this browser. A component that reads them is redrawn when they change.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Result } from '../../../core/result.js';
import { IDENTITY } from '../../../player/identity.js';
import {
  deviceOf,
  everyProfile,
  listProfiles,
  type Face,
  type Profile,
} from '../../../player/profiles/list.js';
import * as manage from '../../../player/profiles/manage.js';
import { DEVICE_PROFILES, LAST_PROFILE, PROFILE, rowAt } from '../../../player/profiles/scope.js';
import {
  announce,
  device,
  LOCAL_STORAGE,
  pinProfile,
  PROFILE_HERE,
  watchPlaces,
} from './device.js';
import { randomId } from './random-id.js';

const revision = signal(0);

watchPlaces((place) => {
  const [name] = rowAt(place ?? PROFILE.name)[1].split(':');
  if (name === PROFILE.name || name === DEVICE_PROFILES.name) revision.value = revision.peek() + 1;
});

function following<T>(read: () => T): ReadonlySignal<T> {
  return computed(() => (revision.value, read()));
}

/** Oldest first, and never empty. */
export const profiles = following(() => listProfiles(LOCAL_STORAGE));

/** Those that `undeleteProfile` can still bring back. */
export const deletedProfiles = following(() =>
  everyProfile(LOCAL_STORAGE).filter(({ id }) => !profiles.value.some((each) => each.id === id)),
);

export const currentProfile = following(
  (): Profile =>
    [...profiles.value, ...deletedProfiles.value].find(({ id }) => id === PROFILE_HERE) ??
    profiles.value[0]!,
);

/** Loads the app again as that person, at a route such as `#/`. Every game is saved already. */
export function switchProfile(id: string, route = '#/'): void {
  device.update(LAST_PROFILE, '', () => ({ id }));
  pinProfile(id);
  history.replaceState(null, '', route);
  location.reload();
}

export function addProfile(name: string, face?: Face): Result<Profile> {
  return manage.addProfile(LOCAL_STORAGE, randomId(), name, face);
}

/** A new name is also the one that friends see from now on. */
export function changeProfile(
  id: string,
  changes: { name?: string; face?: Face },
): Result<Profile> {
  const changed = manage.changeProfile(LOCAL_STORAGE, id, changes);
  const own = deviceOf(LOCAL_STORAGE, id);
  const seats = own.get(IDENTITY);
  if (changed.ok && changes.name !== undefined && seats)
    own.update(IDENTITY, '', (now = seats) => ({ ...now, name: changed.value.name }));
  announce(null);
  return changed;
}

/** If it is the current one, call `switchProfile` next. */
export function deleteProfile(id: string): Result<unknown> {
  return manage.deleteProfile(LOCAL_STORAGE, id);
}

export function undeleteProfile(id: string): Result<unknown> {
  return manage.undeleteProfile(LOCAL_STORAGE, id);
}

const loadGames = (): Promise<
  [typeof import('./home.js'), typeof import('../../../player/profiles/games.js')]
> => Promise.all([import('./home.js'), import('../../../player/profiles/games.js')]);

/** How many games `takeEarlierGames` would give a profile of this name. */
export async function countEarlierGames(name: string): Promise<number> {
  const [{ HOME }, { countGamesOf }] = await loadGames();
  return countGamesOf(HOME, name);
}

/** Gives it the games that other profiles hold under its name. Rejects where storage fails. */
export async function takeEarlierGames(profile: Profile): Promise<number> {
  const [{ HOME }, { takeGames }] = await loadGames();
  return takeGames(HOME, profile);
}
