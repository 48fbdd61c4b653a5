// How long `tiltsow --help` takes beside a Node that does nothing. The aim is at most 3 times.
import { BIN, timeNode } from './scores/timing.js';
import { median } from './support/statistics.js';

const RUNS = 31;

// Taken in turns, so that a change in the machine's load affects both alike.
const pairs = Array.from({ length: RUNS }, () => ({
  bare: timeNode(['-e', '0']),
  help: timeNode([BIN, '--help']),
}));
const bare = median(pairs.map((pair) => pair.bare));
const help = median(pairs.map((pair) => pair.help));

console.log(`Median of ${RUNS} runs`);
console.log(`node -e 0       ${bare.toFixed(0)} ms`);
console.log(`tiltsow --help  ${help.toFixed(0)} ms, ${(help / bare).toFixed(2)} times as long`);
