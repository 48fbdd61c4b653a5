// The positions solved so far, in a file that only grows, so that a stopped run loses one at most.
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Solution } from '../../src/games/mancala/engine/book.js';

/** A solution, and how many positions a player's solver searched before it found it or gave up. */
export interface SolvedPosition extends Solution {
  readonly nodes: number;
}

// The full stop tells a whole line from one that was cut short.
const LINE = /^(\w{12}) ([1-6]) (-?\d+) (\d+)\.$/;

/** Solved positions by `bookKey`. */
export class Checkpoint {
  private readonly solved = new Map<string, SolvedPosition>();

  constructor(private readonly file: string) {
    mkdirSync(dirname(file), { recursive: true });
    for (const line of readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n')) {
      const [, key, pit, gain, nodes] = LINE.exec(line) ?? [];
      if (key) this.solved.set(key, { pit: +pit!, gain: +gain!, nodes: +nodes! });
    }
  }

  /** What is known of a position, or else what `find` finds, which is then kept. */
  recall(key: string, find: () => SolvedPosition): SolvedPosition {
    const known = this.solved.get(key);
    if (known) return known;
    const found = find();
    appendFileSync(this.file, `\n${key} ${found.pit} ${found.gain} ${found.nodes}.`);
    this.solved.set(key, found);
    return found;
  }
}
