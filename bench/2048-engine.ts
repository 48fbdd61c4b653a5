// The 2048 engine's benchmarks. Usage: 2048-engine [speed] [browser] [strength] [time] [risk-3] [risk-4] [--peer TDL2048+ BINARY]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureBrowser } from './2048-engine/browser.js';
import { measureCalibration } from './2048-engine/risk.js';
import { measureSpeed } from './2048-engine/speed.js';
import { measureStrength, measureStrengthInTime } from './2048-engine/strength.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: { type: 'string' } },
});
const parts: Record<string, () => void | Promise<void>> = {
  speed: () => measureSpeed(values.peer),
  browser: () => measureBrowser(),
  strength: () => measureStrength(),
  time: () => measureStrengthInTime(),
  'risk-3': () => measureCalibration(3),
  'risk-4': () => measureCalibration(4),
};

// The other parts take from minutes to an hour, so they run only when named.
const chosen = positionals.length > 0 ? positionals : ['speed', 'browser'];
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown === undefined) {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
  for (const name of chosen) await parts[name]!();
} else {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(parts).join(', ')}.`);
  process.exitCode = 1;
}
