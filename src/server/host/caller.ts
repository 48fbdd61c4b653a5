// Whose request this is, for the limits.
import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';

/** An IPv4 address, or the /64 network of an IPv6 one, since one home has all of that. */
export function networkOf(given: string): string | undefined {
  const address = given.replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return undefined;
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** A proxy adds the last forwarded address. Those before it are the client's own words. */
export function addressOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? String(headers['x-forwarded-for']).split(',').at(-1)! : '';
  return networkOf(forwarded.trim()) ?? networkOf(socket.remoteAddress ?? '') ?? 'unknown';
}
