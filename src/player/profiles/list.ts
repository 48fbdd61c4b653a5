// The profiles that a device has, and which of them plays.
import { keyOf, readRow } from '../../core/collection.js';
import { Device, type Backend } from '../../core/device.js';
import {
  DEVICE_PROFILES,
  FIRST_PROFILE,
  LAST_PROFILE,
  PROFILE,
  PROFILE_ID,
  profileBackend,
} from './scope.js';

export const FACES = ['fox', 'owl', 'cat', 'frog', 'bear', 'fish', 'bee', 'panda'] as const;

export type Face = (typeof FACES)[number];

export interface Profile {
  /** Known only on this device. */
  readonly id: string;
  /** Empty until the player has given one. */
  readonly name: string;
  readonly face: Face;
  /** When it was deleted, if it was. Its rows are still there. */
  readonly deletedAt?: number | undefined;
}

export function deviceOf(backend: Backend, profile: string): Device {
  return new Device(profileBackend(backend, profile));
}

export function isErased(backend: Backend, id: string): boolean {
  const row = readRow(DEVICE_PROFILES.document, backend.read(keyOf(DEVICE_PROFILES, id)));
  return row.ok && row.value.value === null;
}

/** Deleted ones too, oldest first. */
export function everyProfile(backend: Backend): Profile[] {
  const rows = new Map(new Device(backend).entries(DEVICE_PROFILES));
  if (!rows.has(FIRST_PROFILE) && (rows.size === 0 || !isErased(backend, FIRST_PROFILE)))
    rows.set(FIRST_PROFILE, { addedAt: 0 });
  return [...rows]
    .filter(([id]) => PROFILE_ID.test(id))
    .sort(([a, first], [b, second]) => first.addedAt - second.addedAt || (a < b ? -1 : 1))
    .map(([id, { deletedAt }]) => {
      const { name = '', face } = deviceOf(backend, id).get(PROFILE) ?? {};
      return { id, name, face: FACES.find((each) => each === face) ?? FACES[0], deletedAt };
    });
}

/** Never empty: two windows may each delete one of the last two, and then the older stays. */
export function listProfiles(backend: Backend): Profile[] {
  const all = everyProfile(backend);
  const kept = all.filter(({ deletedAt }) => deletedAt === undefined);
  return kept.length > 0 ? kept : [all[0] ?? { id: FIRST_PROFILE, name: '', face: FACES[0] }];
}

/** The id of the profile that is `wanted`, or else of the one that played last, or of the oldest. */
export function profileToPlay(backend: Backend, wanted?: string): string {
  const ids = listProfiles(backend).map(({ id }) => id);
  const last = new Device(backend).get(LAST_PROFILE)?.id;
  return [wanted, last].find((id) => ids.includes(id!)) ?? ids[0]!;
}
