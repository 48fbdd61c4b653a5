// A save slot as a file in the data folder.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, ok, type Result } from '../../core/result.js';
import type { SaveSlot } from '../../play/ports.js';
import { codeOf, diskFailure } from '../disk-errors.js';
import { dataFolder } from '../paths.js';

/** The folder of the games in progress. */
export function savesFolder(): string {
  return join(dataFolder(), 'saves');
}

// Node's recursive `mkdir` reports a read-only disk as a missing folder, and can hang under /proc.
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Replaces a file whole or not at all. It is not synced to the disk: this runs for every move. */
function replace(file: string, text: string): Result<null> {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    makeFolder(dirname(file));
    try {
      writeFileSync(draft, text);
      renameSync(draft, file);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
    return ok(null);
  } catch (error) {
    return fail(
      'unwritable',
      diskFailure('unwritable', `${file} cannot be written`, error).message,
    );
  }
}

/** The slot `saves/NAME.json`. A damaged save is set aside as `saves/NAME.damaged-TIME.json`. */
export function fileSlot(name: string): SaveSlot {
  const path = (suffix = ''): string => join(savesFolder(), `${name}${suffix}.json`);
  let unreadable: string | null = null;
  return {
    read() {
      unreadable = null;
      try {
        return readFileSync(path(), 'utf8');
      } catch (error) {
        if (codeOf(error) !== 'ENOENT')
          unreadable = diskFailure('unreadable', `${path()} cannot be read`, error).message;
        return null;
      }
    },
    // A file that cannot be read may still hold a game, so it is never replaced.
    write: (text) => (unreadable === null ? replace(path(), text) : fail('unreadable', unreadable)),
    setAside: (text) => replace(path(`.damaged-${Date.now()}`), text),
  };
}
