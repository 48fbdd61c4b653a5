// Whether a loopback connection comes from the account that runs this program. Only Linux tells.
import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { endianness, release } from 'node:os';
import { ignoring } from '../../node/disk-errors.js';

/** Under WSL the browser runs on Windows, whose sockets Linux does not list. */
export const CAN_TELL_ACCOUNTS = process.platform === 'linux' && !/microsoft/i.test(release());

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

const tableOf = (name: string): string =>
  ignoring(['ENOENT', 'EACCES'], () => readFileSync(`/proc/net/${name}`, 'latin1')) ?? '';

const ownSockets = new WeakSet<Socket>();

/** False where the system keeps no list of connections. One that the list lacks is a stranger's. */
export function isOtherAccount(socket: Socket): boolean {
  if (!CAN_TELL_ACCOUNTS || ownSockets.has(socket)) return false;
  const isOwn = (): boolean => {
    const table = tableOf('tcp') + tableOf('tcp6');
    return table === '' || peerUser(table, socket) === process.geteuid!();
  };
  // The list can skip a line when another connection ends while it is read.
  if (isOwn() || isOwn()) ownSockets.add(socket);
  return !ownSockets.has(socket);
}
