// A slot as a file in the data folder.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, messageOf, ok, type Result } from '../../core/result.js';
import type { Slot } from '../../core/stored-document.js';
import { codeOf, diskFailure } from '../disk-errors.js';
import { replaceFileIf } from '../files.js';
import { dataFolder } from '../paths.js';

export function savesFolder(): string {
  return join(dataFolder(), 'saves');
}

function replace(file: string, text: string, isAsExpected = (): boolean => true): Result<null> {
  try {
    return replaceFileIf(file, text, isAsExpected)
      ? ok(null)
      : fail('changed', `${file} has been changed by another program.`);
  } catch (error) {
    return fail('unwritable', messageOf(error));
  }
}

/** The slot `saves/NAME.json`. Damaged text is set aside as `saves/NAME.damaged-TIME.json`. */
export function fileSlot(name: string): Slot {
  const path = (suffix = ''): string => join(savesFolder(), `${name}${suffix}.json`);
  let unreadable: string | null = null;
  let lastSeen: string | null = null;
  const read = (): string | null => {
    unreadable = null;
    try {
      return readFileSync(path(), 'utf8');
    } catch (error) {
      if (codeOf(error) !== 'ENOENT')
        unreadable = diskFailure('unreadable', `${path()} cannot be read`, error).message;
      return null;
    }
  };
  return {
    read: () => (lastSeen = read()),
    write(text) {
      // A file that cannot be read may still hold a game, so it is never replaced.
      if (unreadable !== null) return fail('unreadable', unreadable);
      const written = replace(path(), text, () => read() === lastSeen);
      if (written.ok) lastSeen = text;
      return written;
    },
    setAside: (text) => replace(path(`.damaged-${Date.now()}`), text),
  };
}
