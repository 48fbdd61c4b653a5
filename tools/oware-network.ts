// Trains the Oware network by self-play, from random weights or from an earlier file.
import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { wholeNumberFrom } from '../src/cli/flags.js';
import { quickRandom } from '../src/core/quick-random.js';
import { unwrap } from '../src/core/result.js';
import {
  Network,
  readNetwork,
  WEIGHT_SCALE,
  writeNetwork,
} from '../src/games/oware/engine/network.js';
import { BOARD_WORDS } from '../src/games/oware/engine/packed-game.js';
import { writeFileSafely } from '../src/node/files.js';
import { Learner } from './oware-network/learner.js';
import { SelfPlay } from './oware-network/self-play.js';

const KEPT_BOARDS = 2_000_000;
const BATCH = 512;
const USES_OF_A_BOARD = 4;
const GAMES_A_ROUND = 50;
const GAMES_A_REPORT = 20_000;
const LAST_RATE = 0.00005;
const FIRST_WEIGHTS = 0.1;

const program = new Command('oware-network')
  .argument('<file>', 'where the weights are written, as training goes')
  .option('--from <file>', 'weights to go on from')
  .option('--games <n>', 'how many games to play', wholeNumberFrom(1, 1e9), 400_000)
  .option('--depth <n>', 'how far each move looks ahead', wholeNumberFrom(1, 20), 3)
  .option('--rate <n>', 'the first learning rate', Number, 0.003)
  .option('--seed <n>', 'decides every random choice', wholeNumberFrom(1, 2 ** 31 - 1), 1)
  .parse();
const [file] = program.args as [string];
const { from, games, depth, rate, seed } = program.opts<{
  from?: string;
  games: number;
  depth: number;
  rate: number;
  seed: number;
}>();

const random = quickRandom(seed);
const network = from === undefined ? new Network() : unwrap(readNetwork(readFileSync(from)));
if (from === undefined)
  network.weights.set(network.weights.map(() => (2 * random() - 1) * FIRST_WEIGHTS * WEIGHT_SCALE));
const learner = new Learner(network);
const play = new SelfPlay(network, KEPT_BOARDS, random);

let studied = 0;
let sinceReport = { boards: 0, squaredError: 0 };
for (let played = 1; played <= games; played++) {
  play.playGame(depth);
  if (played % GAMES_A_ROUND !== 0 && played < games) continue;
  for (; studied + BATCH <= USES_OF_A_BOARD * play.count; studied += BATCH) {
    for (let i = 0; i < BATCH; i++) {
      const place = Math.floor(random() * Math.min(play.count, KEPT_BOARDS));
      const error = learner.study(play.boards, 4 * BOARD_WORDS * place, play.targets[place]!);
      sinceReport.squaredError += error ** 2;
    }
    sinceReport.boards += BATCH;
    learner.step(rate * (LAST_RATE / rate) ** (played / games));
  }
  learner.publish();
  if (played % GAMES_A_REPORT !== 0 && played < games) continue;
  await writeFileSafely(file, writeNetwork(network));
  const error = Math.sqrt(sinceReport.squaredError / sinceReport.boards).toFixed(4);
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  console.log(`${played} games, ${play.count} boards, error ${error}, ${seconds} s of CPU`);
  sinceReport = { boards: 0, squaredError: 0 };
}
