// Quick guesses about positions and moves. They steer searches, and never decide a proven value.
import type { Rules } from '../../games/mancala/rules.js';
import { FIELDS, leftoverSign, type Tree } from './tree.js';

const { STONES, GAIN, SIGN, PIT } = FIELDS;

/** Guesses under one set of rules. */
export class Judge {
  private readonly leftoverSign: number;

  constructor(rules: Rules) {
    this.leftoverSign = leftoverSign(rules);
  }

  /** The likely future gain of a node's mover. */
  value(tree: Tree, node: number): number {
    const stones = tree.cells[node + STONES]!;
    return 1 + 0.3 * this.leftoverSign * (2 * tree.ownStones(node) - stones);
  }

  /** Higher for a move that is likelier to give a short proof that `node` gains `target`. */
  promise({ cells }: Tree, _node: number, child: number, _target: number): number {
    return cells[child + SIGN]! * 500 + cells[child + GAIN]! * 10 + cells[child + PIT]!;
  }
}
