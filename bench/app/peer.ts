// Serves another 2048 from its folder, to be measured beside ours.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Its address. The server ends with the process. */
export async function servePeer(folder: string): Promise<string> {
  const server = createServer(sirv(folder)).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
