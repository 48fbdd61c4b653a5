// Whose request this is, and whether the host serves it.
import { createHmac } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv4, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { quote } from '../../core/text.js';
import type { Log } from './log.js';
import { refusal } from './refusals.js';

/** How many proxies add to `X-Forwarded-For`, 0 for none, or the header that names the player. */
export type Proxies = number | string;

/** Loopback, private and link-local addresses, and those of VPNs such as Tailscale. */
const PRIVATE_NETWORKS = [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '169.254.0.0/16',
  '100.64.0.0/10',
  '::1/128',
  'fc00::/7',
  'fe80::/10',
];

/** An address without what proxies and systems put around it: `for=`, a port, a zone. */
function bareAddress(given: string): string | undefined {
  const address = given
    .trim()
    .replace(/^(?:.*;)?for="?([^;"]+).*/i, '$1')
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    .replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  return isIP(address) ? address : undefined;
}

/** An IPv4 address, or the /64 network of an IPv6 one, since one home has all of that. */
export function networkOf(given: string): string | undefined {
  const address = bareAddress(given);
  if (!address || isIPv4(address)) return address;
  const [head = [], tail = []] = new URL(`http://[${address}]`).hostname
    .slice(1, -1)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** Each proxy adds an entry at the end. Earlier entries come from the client, and may be false. */
function forwardedAddress({ headers }: IncomingMessage, proxies: Proxies): string | undefined {
  if (proxies === 0) return undefined;
  const [header, hops] = typeof proxies === 'number' ? ['x-forwarded-for', proxies] : [proxies, 1];
  const entries = String(headers[header]).split(',');
  return bareAddress(entries.at(-hops) ?? entries[0]!);
}

/** The last caller on each open connection, since finding it anew is a twentieth of a move's work. */
const lastCallers = new WeakMap<object, { readonly from: string; readonly caller: string }>();

/** What the limits count by. It is a keyed hash, so that no address is stored anywhere. */
export function callerOf(request: IncomingMessage, proxies: Proxies, key: string): string {
  const { socket, headers } = request;
  const from = key + String(headers[typeof proxies === 'number' ? 'x-forwarded-for' : proxies]);
  const last = lastCallers.get(socket);
  if (last?.from === from) return last.caller;
  const address = forwardedAddress(request, proxies) ?? socket.remoteAddress ?? '';
  const caller = createHmac('sha256', key)
    .update(networkOf(address) ?? 'unknown')
    .digest('hex');
  lastCallers.set(socket, { from, caller });
  return caller;
}

function listOf(networks: readonly string[]): BlockList {
  const list = new BlockList();
  for (const network of networks) {
    const [address = '', bits] = network.split('/');
    list.addSubnet(address, Number(bits), isIPv6(address) ? 'ipv6' : 'ipv4');
  }
  return list;
}

const PRIVATE = listOf(PRIVATE_NETWORKS);

/** Whether an address is private, or on one of this machine's own networks. */
export function isNearby(given: string, interfaces = networkInterfaces): boolean {
  const address = bareAddress(given);
  if (!address) return false;
  const family = isIPv6(address) ? 'ipv6' : 'ipv4';
  if (PRIVATE.check(address, family)) return true;
  const own = Object.values(interfaces()).flatMap((entries) => entries ?? []);
  return listOf(own.flatMap(({ cidr }) => cidr ?? [])).check(address, family);
}

/** A browser sends the `Origin` of the page that asks. Other programs send none. */
function isOwnPage({ headers }: IncomingMessage, publicAddress: string | undefined): boolean {
  const { origin } = headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (publicAddress && page.origin === new URL(publicAddress).origin) return true;
  const hosts = [headers.host, String(headers['x-forwarded-host'] ?? '').split(',')[0]];
  return hosts
    .map((host) => `${page.protocol}//${host}`)
    .some((own) => URL.canParse(own) && new URL(own).host === page.host);
}

export interface Audience {
  /** Undefined is every interface. */
  readonly listen: string | undefined;
  readonly origin?: string | undefined;
  readonly trustProxy: Proxies;
}

/** An owner who has named no address has not chosen to be on the internet. */
export function isForNearbyOnly({ listen, origin }: Audience): boolean {
  return !listen && !origin;
}

/** Throws a refusal for a request that this host does not serve. */
export function checkCaller(request: IncomingMessage, audience: Audience, log: Log): void {
  if (isForNearbyOnly(audience)) {
    const peer = request.socket.remoteAddress ?? '';
    if (!isNearby(peer) || !isNearby(forwardedAddress(request, audience.trustProxy) ?? peer)) {
      log('Someone from outside this network was turned away. To serve them, use --origin.');
      throw refusal(
        'not-nearby',
        'This host serves only its own network. Its owner can open it to the internet with --origin.',
      );
    }
  }
  if (!isOwnPage(request, audience.origin)) {
    throw refusal(
      'wrong-origin',
      `This host answers only its own pages, not one from ${quote(request.headers.origin!)}. If that is its public address, its owner must give it as --origin.`,
    );
  }
}
