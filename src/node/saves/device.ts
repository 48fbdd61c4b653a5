// The terminal's collections, as files in the data folder: the key `daily:DATE` is `saves/daily/DATE.json`.
import { EventEmitter } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { keyOf } from '../../core/collection.js';
import { Device, SET_ASIDE, type Backend } from '../../core/device.js';
import { fail, messageOf, ok } from '../../core/result.js';
import { profileToPlay } from '../../player/profiles/list.js';
import { DEVICE_PROFILES, FIRST_PROFILE, profileBackend } from '../../player/profiles/scope.js';
import { diskFailure, ignoring } from '../disk-errors.js';
import { replaceFileIf } from '../files.js';
import { dataFolder } from '../paths.js';

export function savesFolder(): string {
  return join(dataFolder(), 'saves');
}

/** Emits the place of each row that this process writes. */
export const writes = new EventEmitter<{ row: [place: string] }>();

/** A key may come from another device, so no part of it can name a folder above, or none. */
const nameOf = (part: string): string =>
  part.replace(/[^\w-]/g, (unit) => `%${unit.charCodeAt(0).toString(16).padStart(4, '0')}`) || '%';
const partOf = (name: string): string =>
  name.replace(/%([\da-f]{4})?/g, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : '',
  );

/** What is set aside lies beside its file, as `NAME.damaged-TIME.json`. */
export function pathOf(key: string): string {
  const names = key.split(':').map(nameOf);
  if (!key.startsWith(SET_ASIDE)) return `${join(savesFolder(), ...names)}.json`;
  return `${join(savesFolder(), ...names.slice(1, -1))}.damaged-${names.at(-1)}.json`;
}

/** Undefined for a file that is not tiltsow's, such as a copy that someone has made. */
export function keyAt(file: string): string | undefined {
  const [, name, time] =
    /^([\w:%-]+)(?:\.damaged-(\d+))?\.json$/.exec(file.replaceAll(sep, ':')) ?? [];
  const key = name && partOf(name);
  return time === undefined ? key : `${SET_ASIDE}${key}:${time}`;
}

function read(key: string): string | null {
  try {
    return ignoring(['ENOENT'], () => readFileSync(pathOf(key), 'utf8')) ?? null;
  } catch (error) {
    throw diskFailure('unreadable', `${pathOf(key)} cannot be read`, error);
  }
}

function unlessFailing<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** Every profile's rows. */
export const FILES: Backend = {
  read: (key) => unlessFailing(() => read(key), null),
  write(key, text, expected) {
    try {
      // A file that cannot be read may still hold a game: `read` throws, and it is not replaced.
      if (!replaceFileIf(pathOf(key), text, () => read(key) === expected))
        return fail('changed', `${pathOf(key)} has been changed by another program.`);
      writes.emit('row', key);
      return ok(null);
    } catch (error) {
      return fail('unwritable', messageOf(error));
    }
  },
  remove: (key) => unlessFailing(() => rmSync(pathOf(key)), undefined),
  keys: () =>
    unlessFailing(
      () => readdirSync(savesFolder(), { recursive: true, encoding: 'utf8' }),
      [],
    ).flatMap((file) => keyAt(file) ?? []),
  now: () => Date.now(),
};

let chosen: string | undefined;

/** Has the rest of this run read and write as that profile. */
export function chooseProfile(id: string | undefined): void {
  chosen = id;
}

/** Unless another was chosen, the oldest. */
export function currentProfile(): string {
  const isFirstInUse = (): boolean => FILES.read(keyOf(DEVICE_PROFILES, FIRST_PROFILE)) === null;
  return chosen ?? (isFirstInUse() ? FIRST_PROFILE : profileToPlay(FILES));
}

export function openDevice(profile = currentProfile()): Device {
  return new Device(profileBackend(FILES, profile));
}
