// Quick guesses about positions and moves. They steer searches, and never decide a proven value.
import type { Rules } from '../rules/rules.js';
import * as packed from './packed.js';
import * as sides from './side-features.js';
import { CELLS, FIELDS, leftoverSign } from './tree.js';

const cells = CELLS;
const { stonesOf } = packed;
const { bonusPits, filledPits, largestStealInReach, stayingStones } = sides;
const { OWN, OTHER, STONES, GAIN, SIGN, PIT } = FIELDS;

/** What a position's features are worth in stones, by least squares over solved positions. */
const TO_MOVE = 1.5;
const STEAL = 1.2;
const BONUS_READY = 2.3;
const STEAL_FACED = -0.6;
const BONUS_FACED = -0.9;
const RESERVE = 1;
/** In an avalanche game, roughly the share of the stones in play that the mover gains. */
const AVALANCHE_SHARE = 0.3;

// The weights below were tuned by stochastic descent on the size of proofs, so they favour what
// makes a proof short as well as what makes a move good: few replies, and stones that leave play.

const BONUS = 80;
const BONUS_PIT = 52;
const BONUS_NEXT_STEAL = 10;
const BONUS_NEXT_BONUS = 22;
const BONUS_CHOICE = -35;
const BONUS_SHORTFALL = -8;
const SHORTFALL_LIMIT = 8;

const PASS_GAIN = 30;
const PASS_PIT = 4;
const PASS_STEALS = 84;
const PASS_CROSSES = 162;
const PASS_STONE_GIVEN = -14;
const PASS_SHORTFALL = -11;
const PASS_THREAT = 13;
const PASS_NEXT_BONUS = 22;
const REPLY_CHOICE = -58;
const REPLY_BONUS = -34;
const REPLY_STEAL = 5;

export class Evaluator {
  private readonly leftoverSign: number;
  private readonly avalanche: boolean;

  constructor(rules: Rules) {
    this.leftoverSign = leftoverSign(rules);
    this.avalanche = rules.mode === 'avalanche';
  }

  /** The likely future gain of a node's mover. */
  value(node: number): number {
    if (this.avalanche) return AVALANCHE_SHARE * cells[node + STONES]!;
    const own = cells[node + OWN]!;
    const other = cells[node + OTHER]!;
    return (
      TO_MOVE +
      STEAL * largestStealInReach(own, other) +
      BONUS_READY * bonusPits(own) +
      STEAL_FACED * largestStealInReach(other, own) +
      BONUS_FACED * bonusPits(other) +
      RESERVE * this.leftoverSign * (stayingStones(own) - stayingStones(other))
    );
  }

  /** Higher for a move that is likelier to give a short proof that `node` gains `target`. */
  moveScore(node: number, child: number, target: number): number {
    const gain = cells[child + GAIN]!;
    const pit = cells[child + PIT]!;
    if (this.avalanche) return cells[child + SIGN]! * 500 + gain * 10 + pit;
    const next = cells[child + OWN]!;
    const waiting = cells[child + OTHER]!;
    const steal = largestStealInReach(next, waiting);
    const bonuses = bonusPits(next);
    // About a third of the difference between the sides is kept to the end.
    const edge = (this.leftoverSign * (stonesOf(next) - stonesOf(waiting)) * 5) >> 4;
    if (cells[child + SIGN]! > 0) {
      const shortfall = Math.max(-SHORTFALL_LIMIT, Math.min(SHORTFALL_LIMIT, target - edge));
      return (
        BONUS +
        BONUS_PIT * pit +
        BONUS_NEXT_STEAL * steal +
        BONUS_NEXT_BONUS * bonuses +
        BONUS_CHOICE * filledPits(next) +
        BONUS_SHORTFALL * shortfall
      );
    }
    const given = stonesOf(next) - stonesOf(cells[node + OTHER]!);
    const hope = gain + 1 - edge - ((steal + bonuses) >> 1);
    return (
      PASS_GAIN * gain +
      PASS_PIT * pit +
      PASS_STEALS * Number(gain > 1) +
      PASS_CROSSES * Number(given > 0) +
      PASS_STONE_GIVEN * given +
      PASS_SHORTFALL * Math.max(0, target - hope) +
      PASS_THREAT * largestStealInReach(waiting, next) +
      PASS_NEXT_BONUS * bonusPits(waiting) +
      REPLY_CHOICE * filledPits(next) +
      REPLY_BONUS * bonuses +
      REPLY_STEAL * steal
    );
  }
}
