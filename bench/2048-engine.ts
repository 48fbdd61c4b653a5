// The 2048 engine's benchmarks. Usage: 2048-engine [speed] [browser] [strength] [--peer TDL2048+ BINARY]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { unwrap } from '../src/core/result.js';
import { loadNetwork } from '../src/node/engine-2048/files.js';
import { measureBrowser } from './2048-engine/browser.js';
import { measureSpeed } from './2048-engine/speed.js';
import { measureStrength } from './2048-engine/strength.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' } },
});
const network = unwrap(await loadNetwork());
const parts: Record<string, () => void | Promise<void>> = {
  speed: () => measureSpeed(network, values.peer),
  browser: () => measureBrowser(),
  strength: () => measureStrength(network),
};

// Strength takes many minutes and does not depend on the machine, so it runs only when named.
const chosen = positionals.length > 0 ? positionals : ['speed', 'browser'];
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown === undefined) {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
  for (const name of chosen) await parts[name]!();
} else {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  process.exitCode = 1;
}
