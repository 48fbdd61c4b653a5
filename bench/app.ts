// How light and how quick the browser app is. Usage: app [--peer FOLDER WITH ANOTHER 2048's index.html]
import { parseArgs } from 'node:util';
import { measureInput, measureLongGame } from './app/input.js';
import { servePeer } from './app/peer.js';
import { measureTransfer } from './app/transfer.js';
import { withApp } from './support/app.js';

const { values } = parseArgs({ options: { peer: { type: 'string' } } });
const peer = values.peer === undefined ? undefined : await servePeer(values.peer);
await withApp(async (browser, url) => {
  await measureTransfer(browser, 'tiltsow', `${url}/#/2048`);
  if (peer) await measureTransfer(browser, 'The peer', peer);
  await measureInput(browser, url, peer);
  await measureLongGame(browser, url);
});
