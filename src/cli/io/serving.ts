// What `serve` and `host` need before they listen: the built app, and a port that works.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../core/result.js';
import { appFolder } from '../../node/paths.js';

/** Ports from 1024 up that browsers will not connect to (the Fetch standard's "bad ports"). */
const BLOCKED_PORTS = new Set([
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669,
  6679, 6697, 10080,
]);

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'another program is using it',
  EACCES: 'permission is denied',
};

export function portFailure(port: number, error: unknown): Error {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  const example = port === 8080 ? 8081 : 8080;
  return new Error(
    `Port ${port} cannot be used: ${cause}. Choose another with --port, such as --port ${example}.`,
  );
}

export function checkPort(port: number): void {
  if (BLOCKED_PORTS.has(port)) throw portFailure(port, 'browsers block it');
}

/** The app's folder, once it is known to be built. */
export function builtApp(): string {
  if (existsSync(join(appFolder(), 'index.html'))) return appFolder();
  throw new Error(`The app is missing from ${appFolder()}. Build it with "npm run build".`);
}
