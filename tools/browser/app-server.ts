// Runs the built `tiltsow serve` on a free port, with a data folder of its own.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFolder } from '../../src/node/paths.js';
import { LOCAL_SYNC_PATHS } from '../../src/player/sync/local.js';

/** A server that can be stopped, and started again at the same address. */
export class AppServer {
  /** The data folder, which holds `scores.txt`. */
  readonly home = mkdtempSync(join(tmpdir(), 'tiltsow-'));
  /** Such as `http://localhost:41234`, once started. */
  url = '';
  /** As the command prints it. On some systems it has the key by which a browser shares profiles. */
  link = '';
  private process: ChildProcess | undefined;

  /** Unless `share`, each browser keeps its own games, as separate people's browsers would. */
  constructor(private readonly share = false) {}

  async start(): Promise<this> {
    const port = this.url === '' ? '0' : new URL(this.url).port;
    const flags = this.share ? [] : ['--no-share'];
    const child = spawn(
      process.execPath,
      [join(packageFolder(), 'bin/tiltsow.js'), 'serve', '--no-open', '--port', port, ...flags],
      {
        env: { ...process.env, TILTSOW_HOME: this.home },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    this.process = child;
    this.link = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', (chunk: Buffer) => {
        const url = /http:\/\/localhost:\S+/.exec(chunk.toString())?.[0];
        if (url) resolve(url);
      });
      child.on('exit', () => reject(new Error('The server ended before it gave its address.')));
    });
    this.url = new URL(this.link).origin;
    return this;
  }

  async stop(): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.exitCode !== null) return;
    child.kill();
    await once(child, 'exit');
  }

  /** Leaves the server running with an empty data folder, far sooner than a new one would start. */
  async reset(): Promise<void> {
    if (this.process === undefined) await this.start();
    // Writes take turns, so once this empty one is answered, no earlier one is still under way.
    const answer = await fetch(`${this.url}/${LOCAL_SYNC_PATHS.scores}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', connection: 'close' },
      body: JSON.stringify({
        reader: 'reset000',
        cursor: `${Number.MAX_SAFE_INTEGER}-0`,
        writes: [],
      }),
    });
    await answer.arrayBuffer();
    rmSync(this.home, { recursive: true, force: true });
    mkdirSync(this.home);
  }

  /** Stops the server and removes its data. */
  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true, force: true });
  }
}
