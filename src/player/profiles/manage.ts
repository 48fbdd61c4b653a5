// Adding, changing and deleting a device's profiles.
import { Device, type Backend } from '../../core/device.js';
import { fail, ok, type Result } from '../../core/result.js';
import * as say from '../../messages/compiled/profiles.js';
import { checkName, nameKey } from '../../scores/name.js';
import type { Home } from '../sync/rows.js';
import {
  deviceOf,
  everyProfile,
  FACES,
  isErased,
  listProfiles,
  type Face,
  type Profile,
} from './list.js';
import { DEVICE_PROFILES, isDeviceKey, PROFILE, rowAt } from './scope.js';

export const MAX_PROFILES = 40;
/** How long a deleted profile can be brought back. */
export const UNDELETE_DAYS = 30;

const DAY_MS = 86_400_000;

export function findProfile(backend: Backend, name: string): Profile | undefined {
  const key = nameKey(name);
  return listProfiles(backend).find((each) => key !== '' && nameKey(each.name) === key);
}

function checkFreeName(backend: Backend, text: string, id: string): Result<string> {
  const name = checkName(text);
  const other = name.ok ? findProfile(backend, name.value) : undefined;
  return other && other.id !== id ? fail('name-taken', say.nameTaken({ name: other.name })) : name;
}

export function changeProfile(
  backend: Backend,
  id: string,
  { name, face }: { name?: string | undefined; face?: Face | undefined },
): Result<Profile> {
  const checked = name === undefined ? undefined : checkFreeName(backend, name, id);
  if (checked && !checked.ok) return checked;
  const written = deviceOf(backend, id).update(PROFILE, '', (before) => ({
    ...before,
    ...(checked && { name: checked.value }),
    ...(face && { face }),
  }));
  return written.ok ? ok(everyProfile(backend).find((each) => each.id === id)!) : written;
}

/** Fails if the device cannot have another profile. */
export function checkRoom(backend: Backend): Result<null> {
  return listProfiles(backend).length < MAX_PROFILES
    ? ok(null)
    : fail('too-many-profiles', say.tooMany({ limit: MAX_PROFILES }));
}

/** One with no name or face yet, as for a person whose rows are about to come from a host. */
export function addEmptyProfile(backend: Backend, id: string): Result<unknown> {
  const room = checkRoom(backend);
  if (!room.ok) return room;
  return new Device(backend).update(DEVICE_PROFILES, id, () => ({ addedAt: backend.now() }));
}

/** `id` is random, and fits `PROFILE_ID`. By default the face is one that nobody has. */
export function addProfile(
  backend: Backend,
  id: string,
  name: string,
  face?: Face,
): Result<Profile> {
  const checked = checkFreeName(backend, name, id);
  if (!checked.ok) return checked;
  const taken = listProfiles(backend).map((each) => each.face);
  const added = addEmptyProfile(backend, id);
  face ??= FACES.find((each) => !taken.includes(each)) ?? FACES[taken.length % FACES.length];
  return added.ok ? changeProfile(backend, id, { name, face }) : added;
}

function markDeleted(backend: Backend, id: string, deletedAt?: number): Result<unknown> {
  const change = ({ addedAt } = { addedAt: 0 }): { addedAt: number; deletedAt?: number } => ({
    addedAt,
    deletedAt,
  });
  return new Device(backend).update(DEVICE_PROFILES, id, change);
}

/** Hides it on this device. What a host keeps of it stays there. */
export function deleteProfile(backend: Backend, id: string): Result<unknown> {
  if (listProfiles(backend).every((each) => each.id === id))
    return fail('last-profile', say.lastProfile);
  return markDeleted(backend, id, backend.now());
}

export function undeleteProfile(backend: Backend, id: string): Result<unknown> {
  const name = everyProfile(backend).find((each) => each.id === id)?.name;
  if (name === undefined) return fail('not-found', say.erased);
  const free = name === '' ? ok(name) : checkFreeName(backend, name, id);
  return free.ok ? markDeleted(backend, id) : free;
}

/**
 * Erases the profiles whose time to be brought back is over, once `leaveHost` has succeeded for each.
 * It can be cut off at any point.
 */
export async function eraseDeletedProfiles(
  home: Home,
  leaveHost: (profile: string) => Promise<boolean> = async () => true,
): Promise<void> {
  const { backend } = home;
  const device = new Device(backend);
  const isListed = (id: string): boolean => listProfiles(backend).some((each) => each.id === id);
  for (const [id, { deletedAt = Infinity }] of device.entries(DEVICE_PROFILES))
    if (
      backend.now() - deletedAt > UNDELETE_DAYS * DAY_MS &&
      !isListed(id) &&
      (await leaveHost(id))
    )
      device.delete(DEVICE_PROFILES, id);
  for (const id of device.ids(DEVICE_PROFILES)) {
    if (!isErased(backend, id) || isListed(id)) continue;
    await home.eraseTables(id);
    for (const place of backend.keys()) {
      const [profile, key] = rowAt(place);
      if (profile === id && !isDeviceKey(key)) backend.remove(place);
    }
  }
}
