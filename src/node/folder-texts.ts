// The JSON files of a folder, read again only where they have changed.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { diskFailure, ignoring } from './disk-errors.js';

/** Some disks keep times only to two seconds, so a later change may leave a recent time as it is. */
const COARSEST_TIME_MS = 2500;
const GONE = ['ENOENT', 'ENOTDIR'];

export interface Listing {
  /** By file name. It is the same object for as long as nothing changes. */
  readonly texts: ReadonlyMap<string, string>;
  readonly folders: readonly string[];
}

interface Seen extends Listing {
  readonly signatures: ReadonlyMap<string, string>;
  /** The folder's own, if it was old enough to trust. */
  readonly signature: string | undefined;
}

/** Changes whenever the file is replaced or written. It is empty if there is no such file. */
export function signatureOf(path: string): string {
  const stats = ignoring(GONE, () => statSync(path));
  return stats ? `${stats.ctimeMs} ${stats.ino} ${stats.size}` : '';
}

export class FolderTexts {
  private readonly seen = new Map<string, Seen>();

  /** tiltsow writes by renaming, which changes the folder, so one look at that usually does. */
  list(folder: string): Listing {
    try {
      const signature = signatureOf(folder);
      const before = this.seen.get(folder);
      if (before?.signature === signature) return before;
      const isOld = !(Date.now() - parseFloat(signature) < COARSEST_TIME_MS);
      const now = { ...this.read(folder, before), signature: isOld ? signature : undefined };
      this.seen.set(folder, now);
      return now;
    } catch (error) {
      throw diskFailure('unreadable', `${folder} cannot be read`, error);
    }
  }

  private read(folder: string, before: Seen | undefined): Omit<Seen, 'signature'> {
    const entries = ignoring(GONE, () => readdirSync(folder, { withFileTypes: true })) ?? [];
    const [texts, signatures] = [new Map<string, string>(), new Map<string, string>()];
    let isSame = true;
    for (const { name } of entries.filter((each) => each.name.endsWith('.json'))) {
      const signature = signatureOf(join(folder, name));
      const isKnown = before?.signatures.get(name) === signature;
      const text = isKnown
        ? before.texts.get(name)
        : ignoring([...GONE, 'EISDIR', 'EACCES'], () => readFileSync(join(folder, name), 'utf8'));
      if (text === undefined) continue;
      isSame &&= isKnown;
      texts.set(name, text);
      signatures.set(name, signature);
    }
    return {
      texts: isSame && before?.texts.size === texts.size ? before.texts : texts,
      signatures,
      folders: entries.flatMap((each) =>
        each.isDirectory() && !each.name.includes('.') ? each.name : [],
      ),
    };
  }
}
