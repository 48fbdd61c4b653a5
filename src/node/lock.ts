// A lock on a file, among processes.
//
// A writer locks FILE by having the only draft in the folder FILE.lock. It may write the new content
// into that draft and rename it to FILE, which commits and unlocks in one step. Breaking a lock is
// deleting its draft, and so is always safe: should the owner still be alive, its rename fails and
// it starts again from the newer file.
import fs from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf, ignoring } from './disk-errors.js';

/** A draft that has shown no sign of life for this long is given up. */
const STALE_MS = 4000;
const HOST = hostname().replace(/\W/g, '').slice(0, 40);
const DRAFT_NAME = /^(\w*)-(\d+)-\w+$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

function draftsIn(folder: string): string[] {
  const names = ignoring(['ENOENT'], () => fs.readdirSync(folder)) ?? [];
  return names.filter((name) => DRAFT_NAME.test(name));
}

/** Deletes abandoned drafts, and says whether any other remains. */
function isLocked(folder: string): boolean {
  return draftsIn(folder).some((name) => {
    const path = join(folder, name);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) return false;
    const [, host, pid] = DRAFT_NAME.exec(name)!;
    const isDead = host === HOST && !isRunning(Number(pid));
    if (!isDead && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return true;
    fs.rmSync(path, { force: true });
    return false;
  });
}

function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // The draft is gone, the folder holds another, or the next writer finds it stale.
  }
}

/** Shows that a draft's owner is alive. */
export function keepAlive(draft: string): void {
  quietly(() => fs.utimesSync(draft, new Date(), new Date()));
}

export function unlock(draft: string): void {
  quietly(() => fs.unlinkSync(draft));
  quietly(() => fs.rmdirSync(dirname(draft)));
}

/** Locks a file and gives the draft's path, unless another writer has the lock or is after it. */
export function tryLock(file: string): string | undefined {
  const folder = `${file}.lock`;
  if (isLocked(folder)) return undefined;
  // Not recursive, which would report a read-only disk as a missing folder.
  ignoring(['EEXIST'], () => fs.mkdirSync(folder));
  const name = `${HOST}-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const draft = join(folder, name);
  ignoring(['ENOENT'], () => fs.writeFileSync(draft, '', { flag: 'wx' }));
  if (draftsIn(folder).join() === name) return draft;
  unlock(draft);
  return undefined;
}
