// All that a host keeps of a User-Agent: enough for a player to tell their devices apart.
import type { IncomingMessage } from 'node:http';
import type { DeviceLabel } from './store/devices.js';

// The first that fits counts, since each browser also names those that it descends from.
const BROWSERS = {
  terminal: /^node$/,
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\/|Mobile\//,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export function labelOf({ headers }: Pick<IncomingMessage, 'headers'>): DeviceLabel {
  const among = (names: Record<string, RegExp>): string | null =>
    Object.entries(names).find(([, sign]) => sign.test(headers['user-agent'] ?? ''))?.[0] ?? null;
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}
