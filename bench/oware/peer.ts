// Another Oware program as a contestant, over the UCI protocol that Aalina speaks.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { ok } from '../../src/core/result.js';
import type { Contestant } from '../../src/games/sowing/bot-match/play.js';

const LETTERS = ['ABCDEF', 'abcdef'] as const;

export interface Peer {
  readonly choose: Contestant;
  readonly quit: () => void;
}

export async function startPeer(command: string, ms: number): Promise<Peer> {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function ask(request: string, answer: RegExp): Promise<RegExpExecArray> {
    child.stdin.write(`${request}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const match = answer.exec(line.value);
      if (match) return match;
    }
    throw new Error(`The peer ended when it was told: ${request}`);
  }

  await ask('uci\nsetoption name Ponder value false', /^uciok/);
  let game = '';
  return {
    async choose({ turn }, seed, moves) {
      if (seed !== game)
        await ask(`ucinewgame\nsetoption name EngineTurn value ${turn}\nisready`, /^readyok/);
      game = seed;
      const letters = Array.from(moves, (pit, index) => LETTERS[index % 2]![Number(pit) - 1]);
      const request = `position startpos moves ${letters.join('')}\ngo movetime ${ms}`;
      const [, letter] = await ask(request, /^bestmove (\S)/);
      return ok(LETTERS[0].indexOf(letter!.toUpperCase()) + 1);
    },
    quit: () => void child.stdin.end('quit\n'),
  };
}
