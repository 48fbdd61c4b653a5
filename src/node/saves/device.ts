// The terminal's collections, as files in the data folder: the key `daily:DATE` is `saves/daily/DATE.json`.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Device, SET_ASIDE, type Backend } from '../../core/device.js';
import { fail, messageOf, ok } from '../../core/result.js';
import { diskFailure, ignoring } from '../disk-errors.js';
import { replaceFileIf } from '../files.js';
import { dataFolder } from '../paths.js';

export function savesFolder(): string {
  return join(dataFolder(), 'saves');
}

/** What is set aside lies beside its file, as `NAME.damaged-TIME.json`. */
function pathOf(key: string): string {
  const name = key.startsWith(SET_ASIDE)
    ? key.slice(SET_ASIDE.length).replace(/:(\d+)$/, '.damaged-$1')
    : key;
  return `${join(savesFolder(), ...name.split(':'))}.json`;
}

/** Undefined for a file that is not tiltsow's, such as a copy that someone has made. */
function keyAt(file: string): string | undefined {
  const [, key, time] =
    /^([\w:-]+)(?:\.damaged-(\d+))?\.json$/.exec(file.replaceAll(sep, ':')) ?? [];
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

const FILES: Backend = {
  read: (key) => unlessFailing(() => read(key), null),
  write(key, text, expected) {
    try {
      // A file that cannot be read may still hold a game: `read` throws, and it is not replaced.
      return replaceFileIf(pathOf(key), text, () => read(key) === expected)
        ? ok(null)
        : fail('changed', `${pathOf(key)} has been changed by another program.`);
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

export function openDevice(): Device {
  return new Device(FILES);
}
