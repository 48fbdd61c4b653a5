// Reading and replacing users' files so that no crash, full disk or second writer loses anything.
//
// A writer locks FILE by having the only draft in the folder FILE.lock. It writes the new content
// into that draft and renames it to FILE, which commits and unlocks in one step. Breaking a lock
// is deleting its draft, and so is always safe: should the owner still be alive, its rename fails
// and it starts again from the newer file.
import { constants } from 'node:fs';
import * as fs from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FailureError } from '../core/result.js';
import { codeOf, diskFailure } from './disk-errors.js';

/** A draft that has shown no sign of life for this long is given up. */
const STALE_MS = 4000;
const HEARTBEAT_MS = 500;
const PATIENCE_MS = 60_000;
const HOST = hostname().replace(/\W/g, '').slice(0, 40);

/** New content for a file; `undefined` leaves it as it is. */
type Content = string | Uint8Array | undefined;

interface Draft {
  readonly path: string;
  readonly handle: fs.FileHandle;
}

function ignoreMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
}

function ignore(): undefined {}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Deletes abandoned drafts, and says whether any other remains. */
async function isLocked(folder: string): Promise<boolean> {
  for (const name of (await fs.readdir(folder).catch(ignoreMissing)) ?? []) {
    const path = join(folder, name);
    const stats = await fs.stat(path).catch(ignoreMissing);
    if (!stats) continue;
    const [host, pid] = name.split('-');
    const isDead = host === HOST && !isRunning(Number(pid));
    if (!isDead && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return true;
    await fs.rm(path, { force: true, recursive: true });
  }
  return false;
}

async function unlock({ path, handle }: Draft): Promise<void> {
  await handle.close().catch(ignore);
  await fs.unlink(path).catch(ignore);
  await fs.rmdir(dirname(path)).catch(ignore);
}

async function tryLock(file: string): Promise<Draft | undefined> {
  const folder = `${file}.lock`;
  if (await isLocked(folder)) return undefined;
  // Not recursive, which would report a read-only disk as a missing folder.
  await fs.mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  const name = `${HOST}-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const path = join(folder, name);
  const handle = await fs.open(path, 'wx').catch(ignoreMissing);
  if (!handle) return undefined;
  const names = await fs.readdir(folder).catch(ignore);
  if (names?.length === 1 && names[0] === name) return { path, handle };
  await unlock({ path, handle });
  return undefined;
}

/** False if the lock was broken meanwhile, in which case the file is untouched. */
async function commit(draft: Draft, file: string, content: string | Uint8Array): Promise<boolean> {
  const old = await fs.stat(file).catch(ignoreMissing);
  if (old) {
    // A rename would replace even a file that its owner has made read-only.
    await fs.access(file, constants.W_OK);
    await draft.handle.chmod(old.mode).catch(ignore);
    await draft.handle.chown(old.uid, old.gid).catch(ignore);
  }
  await draft.handle.writeFile(content);
  await draft.handle.sync();
  await draft.handle.close();
  for (let attempt = 1; ; attempt++) {
    try {
      await fs.rename(draft.path, file);
      return true;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return false;
      // Windows refuses while a reader or a virus scanner has the file open.
      if (process.platform !== 'win32' || attempt === 20) throw error;
      await sleep(50);
    }
  }
}

async function makeFolder(folder: string): Promise<void> {
  try {
    await fs.mkdir(folder);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return;
    if (codeOf(error) !== 'ENOENT' || dirname(folder) === folder) throw error;
    await makeFolder(dirname(folder));
    await fs.mkdir(folder, { recursive: true });
  }
}

async function replace(file: string, produce: () => Content | Promise<Content>): Promise<void> {
  await makeFolder(dirname(file));
  // A link, perhaps into a synced folder, stays a link.
  const target = (await fs.realpath(file).catch(ignoreMissing)) ?? file;
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const draft = await tryLock(target);
    if (draft) {
      const beat = (): void => void draft.handle.utimes(new Date(), new Date()).catch(ignore);
      const heartbeat = setInterval(beat, HEARTBEAT_MS);
      try {
        const content = await produce();
        if (content === undefined || (await commit(draft, target, content))) return;
      } finally {
        clearInterval(heartbeat);
        await unlock(draft);
      }
    }
    await sleep(5 + Math.random() * 45);
  }
  throw new Error('another program has kept it locked for a minute');
}

/**
 * Replaces a file, whole or not at all, with what `produce` returns. No other writer commits
 * between the start of `produce` and this commit, so it may read the file first. It can be called
 * more than once. Makes the folder if need be, and throws a `FailureError` that names the cause.
 */
export async function updateFile(
  file: string,
  produce: () => Content | Promise<Content>,
): Promise<void> {
  await replace(file, produce).catch((error: unknown) => {
    throw diskFailure('unwritable', `${file} cannot be written, and is as it was`, error);
  });
}

/** `updateFile` for content that does not depend on what was there. */
export function writeFileSafely(file: string, content: string | Uint8Array): Promise<void> {
  return updateFile(file, () => content);
}

/** A file's bytes, or `undefined` if there is no such file. Throws a `FailureError` otherwise. */
export async function readFileIfAny(
  file: string,
  maxBytes = Infinity,
): Promise<Buffer | undefined> {
  try {
    if ((await fs.stat(file)).size <= maxBytes) return await fs.readFile(file);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw diskFailure('unreadable', `${file} cannot be read`, error);
  }
  const message = `${file} is over the limit of ${maxBytes / 2 ** 20} MB.`;
  throw new FailureError({ code: 'too-large', message });
}
