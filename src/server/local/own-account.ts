// Whether a request comes from the account that runs this program. Linux tells; elsewhere it needs a key.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { endianness, release } from 'node:os';
import { join } from 'node:path';
import { ignoring } from '../../node/disk-errors.js';
import { dataFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../../node/paths.js';

const tableOf = (name: string): string =>
  ignoring(['ENOENT', 'EACCES'], () => readFileSync(`/proc/net/${name}`, 'latin1')) ?? '';

/** Under WSL the browser runs on Windows, whose sockets Linux does not list. */
export const CAN_TELL_ACCOUNTS =
  process.platform === 'linux' && !/microsoft/i.test(release()) && tableOf('tcp') !== '';

type Ends = Pick<Socket, 'localAddress' | 'localPort' | 'remoteAddress' | 'remotePort'>;

const hex = (value: number, digits: number): string =>
  value.toString(16).toUpperCase().padStart(digits, '0');

/** The end of how the kernel writes a loopback address and a port: the last four bytes, as a word. */
function endOf(address = '', port = 0): string {
  const bytes = address === '::1' ? [0, 0, 0, 1] : address.split('.').map(Number);
  if (endianness() === 'LE') bytes.reverse();
  return `${bytes.map((byte) => hex(byte, 2)).join('')}:${hex(port, 4)}`;
}

/** The user who holds the other end of a connection, by the text of `/proc/net/tcp` and `tcp6`. */
export function peerUser(table: string, ends: Ends): number | undefined {
  const theirs = endOf(ends.remoteAddress, ends.remotePort);
  const ours = endOf(ends.localAddress, ends.localPort);
  for (const line of table.split('\n')) {
    const [, from, to, , , , , user, , inode] = line.trim().split(/\s+/);
    // A socket that has been closed has no inode, and is listed as root's.
    if (from?.endsWith(theirs) && to?.endsWith(ours) && inode !== '0') return Number(user);
  }
  return undefined;
}

const ownSockets = new WeakSet<Socket>();

/** A connection that the system does not list is a stranger's. */
export function isOwnSocket(socket: Socket): boolean {
  if (!CAN_TELL_ACCOUNTS) return false;
  if (ownSockets.has(socket)) return true;
  const isOwn = (): boolean =>
    peerUser(tableOf('tcp') + tableOf('tcp6'), socket) === process.geteuid!();
  // The list can skip a line when another connection ends while it is read.
  if (isOwn() || isOwn()) ownSockets.add(socket);
  return ownSockets.has(socket);
}

const keyFile = (): string => join(dataFolder(), 'serve.key');

/** Random, made once, and kept where only this account can read it. */
export function accountKey(): string {
  mkdirSync(dataFolder(), { recursive: true, mode: PRIVATE_FOLDER });
  const fresh = randomBytes(16).toString('hex');
  ignoring(['EEXIST'], () => writeFileSync(keyFile(), fresh, { flag: 'wx', mode: PRIVATE_FILE }));
  return readFileSync(keyFile(), 'utf8');
}

export function isAccountKey(given: string | undefined): boolean {
  if (!given) return false;
  const key = ignoring(['ENOENT'], () => readFileSync(keyFile()));
  return key?.length === Buffer.byteLength(given) && timingSafeEqual(key, Buffer.from(given));
}
