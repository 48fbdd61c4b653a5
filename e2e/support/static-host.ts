// The built folder on a plain static host, under a path.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { appFolder } from '../../src/node/paths.js';

const PATH = '/some/folder';

export class StaticHost {
  version = 1;
  private readonly files = sirv(appFolder());
  private readonly server: Server = createServer((request, response) => {
    if (!request.url!.startsWith(`${PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url!.slice(PATH.length);
    if (request.url !== '/sw.js') return this.files(request, response);
    response.setHeader('content-type', 'text/javascript');
    response.end(`${readFileSync(join(appFolder(), 'sw.js'), 'utf8')}\n// ${this.version}`);
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}/`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
