// `tiltsow serve`: starts the local server, or finds the one that is running, and opens the app.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../core/result.js';
import { appFolder } from '../../node/paths.js';
import { scoresPath } from '../../node/scores/store.js';
import { isTiltsowAt, startServer } from '../../server/server.js';
import { print, warn } from '../io/output.js';

export interface ServeOptions {
  readonly port: number;
  readonly open: boolean;
}

/** Ports from 1024 up that browsers will not connect to (the Fetch standard's "bad ports"). */
const BLOCKED_PORTS = new Set([
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669,
  6679, 6697, 10080,
]);

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'another program is using it',
  EACCES: 'permission is denied',
};

function badPort(port: number, cause: string): Error {
  const example = port === 8080 ? 8081 : 8080;
  return new Error(
    `Port ${port} cannot be used: ${cause}. Choose another with --port, such as --port ${example}.`,
  );
}

/** Makes sure that tiltsow answers on the port, says so, and returns its address. */
async function startOrFind(port: number): Promise<string> {
  if (BLOCKED_PORTS.has(port)) throw badPort(port, 'browsers block it');
  try {
    const url = `http://localhost:${(await startServer(appFolder(), port)).port}`;
    print(`tiltsow is at ${url}\nScores are kept in ${scoresPath()}\nPress Ctrl-C to stop.`);
    return url;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' || !(await isTiltsowAt(port))) {
      throw badPort(port, CAUSES[code] ?? messageOf(error));
    }
    const url = `http://localhost:${port}`;
    print(`tiltsow is already running at ${url}`);
    return url;
  }
}

/** Runs the command. The server keeps the process alive until it is interrupted. */
export async function serve({ port, open }: ServeOptions): Promise<void> {
  if (!existsSync(join(appFolder(), 'index.html'))) {
    throw new Error(`The app is missing from ${appFolder()}. Build it with "npm run build".`);
  }
  const url = await startOrFind(port);
  if (!open) return;
  const complain = (): void => warn(`No browser could be started. Open ${url} in yours.`);
  try {
    const opener = await (await import('open')).default(url);
    opener.on('error', complain).on('exit', (status) => status && complain());
  } catch {
    complain();
  }
}
