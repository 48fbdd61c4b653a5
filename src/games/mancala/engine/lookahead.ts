// A plain depth-limited search. It keeps nothing between calls, so its answers never vary.
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { Evaluator } from './evaluator.js';
import { leadOf } from './options.js';
import { CELLS, FIELDS, Tree } from './tree.js';

const cells = CELLS;
const { STONES, GAIN, SIGN, PIT, SCORE, NODE_SIZE } = FIELDS;
const SEARCHED = -(2 ** 29);

/** How a search values the positions where it stops: by the stores alone, or by the pits too. */
export type LeafValue = 'stores' | 'position';

/** What a search makes of one pit: the final difference between the stores, for the mover. */
export interface PitGuess {
  readonly pit: number;
  readonly value: number;
}

/**
 * The value of every legal pit of a position that is not over, looking `depth` sowings ahead, this
 * one included, or fewer once `turns` turns have ended.
 */
export function lookAhead(
  position: Position,
  rules: Rules,
  depth: number,
  leafValue: LeafValue = 'position',
  turns = depth,
): PitGuess[] {
  const tree = new Tree(rules, depth);
  const evaluator = new Evaluator(rules);

  function moveGain(
    child: number,
    free: number,
    left: number,
    turnsLeft: number,
    low: number,
    high: number,
  ): number {
    const gain = cells[child + GAIN]!;
    if (cells[child + STONES] === 0) return gain;
    const sign = cells[child + SIGN]!;
    if (left === 0 || (sign < 0 && turnsLeft === 1))
      return leafValue === 'stores' ? gain : gain + sign * evaluator.value(child);
    return sign > 0
      ? gain + bestGain(child, free, left, turnsLeft, low - gain, high - gain)
      : gain - bestGain(child, free, left, turnsLeft - 1, gain - high, gain - low);
  }

  function bestGain(
    node: number,
    free: number,
    left: number,
    turnsLeft: number,
    low: number,
    high: number,
  ): number {
    const end = tree.expand(node, free);
    for (let child = free; child < end; child += NODE_SIZE) {
      cells[child + SCORE] = cells[child + GAIN]! + 3 * cells[child + SIGN]!;
    }
    let best = -Infinity;
    for (let turn = free; turn < end && best < high; turn += NODE_SIZE) {
      let next = free;
      for (let child = free + NODE_SIZE; child < end; child += NODE_SIZE) {
        if (cells[child + SCORE]! > cells[next + SCORE]!) next = child;
      }
      cells[next + SCORE] = SEARCHED;
      best = Math.max(best, moveGain(next, end, left - 1, turnsLeft, Math.max(low, best), high));
    }
    return best;
  }

  tree.plant(position);
  const end = tree.expand(0, NODE_SIZE);
  const guesses: PitGuess[] = [];
  for (let child = end - NODE_SIZE; child > 0; child -= NODE_SIZE) {
    const gain = moveGain(child, end, depth - 1, turns, -Infinity, Infinity);
    guesses.push({ pit: cells[child + PIT]!, value: leadOf(position) + gain });
  }
  return guesses;
}
