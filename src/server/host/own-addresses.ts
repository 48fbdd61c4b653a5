// Where players can reach a host.
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = new Set(['::', '0.0.0.0']);

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/i.test(host);
}

/** Those that other devices can open come first. */
export function addressesOf(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces = networkInterfaces,
): string[] {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (!EVERY_INTERFACE.has(address)) return [url(address)];
  const shared = Object.values(interfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((entry) => entry.address)
    // A home's network is likelier to be this one than a container's or a tunnel's is.
    .sort((a, b) => Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.')));
  return [...shared, 'localhost'].map(url);
}
