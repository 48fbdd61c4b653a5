// Moves a second on one core, in training and in play, in turns with TDL2048+ if it is given.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unwrap } from '../../src/core/result.js';
import { formatNumber } from '../../src/messages/format.js';
import { playSeries } from '../../src/games/2048/node/autoplay.js';
import { loadNetworks, networksOrNote } from '../../src/games/2048/node/files.js';
import { train } from '../../src/games/2048/node/training.js';
import type { Networks } from '../../src/games/2048/engine/networks.js';
import { median } from '../support/statistics.js';
import { peerPlay, peerTraining, type Timing } from './peer.js';

const ROUNDS = 3;
const TRAINING_GAMES = 8000;
/** About what the peer makes in those games. */
const TRAINING_MOVES = 14e6;
const PLAY_GAMES = 100;
const SHIPPED_GAMES = 30;

interface Round {
  readonly own: Timing;
  readonly peer?: Timing;
}

const perSecond = ({ moves, seconds }: Timing): number => moves / seconds;

/** The real trainer, timed up to its last batch: the peer does not count saving either. */
async function ownTraining(moves: number, out: string): Promise<Timing> {
  let timing: Timing = { moves: 0, seconds: 0 };
  await train(
    { out, moves, jobs: 1, seed: '1' },
    { signal: new AbortController().signal, onBatch: (_, effort) => (timing = effort) },
  );
  return timing;
}

/** The real autoplay, with its thread's start and its records. */
async function ownPlay(networks: Networks, games: number): Promise<Timing> {
  const started = performance.now();
  const plan = { games, jobs: 1, size: 4, seed: '1', budget: { depth: 2 }, maxMoves: Infinity };
  const moves = await playSeries(plan, networks, { onGame() {} });
  return { moves, seconds: (performance.now() - started) / 1000 };
}

function report(name: string, rounds: readonly Round[]): void {
  const speed = (timings: Timing[]): string => formatNumber(median(timings.map(perSecond)));
  const ratios = rounds.flatMap(({ own, peer }) => (peer ? perSecond(own) / perSecond(peer) : []));
  const comparison =
    ratios.length === 0
      ? ''
      : `; TDL2048+ ${speed(rounds.map(({ peer }) => peer!))}; ratios ${ratios.map((ratio) => ratio.toFixed(2)).join(', ')}`;
  console.log(`${name}: ${speed(rounds.map(({ own }) => own))} moves a second${comparison}`);
}

/** Both programs train from nothing for as many moves, and then each plays on what it learned. */
export async function measureSpeed(binary: string | undefined): Promise<void> {
  const shipped = await networksOrNote(4);
  const folder = mkdtempSync(join(tmpdir(), 'tiltsow-bench-'));
  const peerWeights = join(folder, 'peer.w');
  const training: Round[] = [];
  const play: Round[] = [];
  const shippedPlay: Round[] = [];
  try {
    for (let round = 0; round < ROUNDS; round++) {
      const out = join(folder, `${round}.weights`);
      const peer = binary ? peerTraining(binary, TRAINING_GAMES, peerWeights) : undefined;
      training.push({ peer, own: await ownTraining(peer?.moves ?? TRAINING_MOVES, out) });
      play.push({
        peer: binary ? peerPlay(binary, PLAY_GAMES, peerWeights) : undefined,
        own: await ownPlay(unwrap(await loadNetworks(out)), PLAY_GAMES),
      });
      shippedPlay.push({ own: await ownPlay(shipped, SHIPPED_GAMES) });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  report('Training', training);
  report('Depth 2, weights just trained', play);
  report('Depth 2, shipped weights', shippedPlay);
}
