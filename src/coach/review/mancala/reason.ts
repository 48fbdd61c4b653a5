// Why a sowing was worse than the best, from comparing the engine's line after each.
import { isOver, isStore, opponentOf, type Side } from '../../../games/mancala/position.js';
import { bonusesIn, fedIn, stolenIn, type Turn } from '../../turns.js';

export interface SowingReason {
  readonly kind:
    | 'allowedSteal'
    | 'missedSteal'
    | 'missedBonuses'
    | 'allowedBonuses'
    | 'allowedLaterSteal'
    | 'missedLaterSteal'
    | 'allowedSweep'
    | 'missedSweep'
    | 'storedFewer'
    | 'allowedStoring'
    | 'fed';
  /** Of bonus turns or stones; for a steal, of the stones that its victim loses. */
  readonly count: number;
}

/** A steal that is further off explains less than one in the reply. */
const LATER_WEIGHT = 0.6;
/** A difference of one stone explains nothing. */
const SLIGHTEST_REASON = 1.25;

/** Counts something in a line, where the mover has the even turns. */
type Count = (line: readonly Turn[]) => number;

const robbed =
  (turn: number): Count =>
  (line) =>
    Math.max(0, stolenIn(line[turn]?.events ?? []) - 1);
const bonuses =
  (turn: number): Count =>
  (line) =>
    bonusesIn(line[turn]?.events ?? []);
const stored =
  (turn: number): Count =>
  (line) =>
    line[turn]?.events.filter((event) => event.type === 'sown' && isStore(event.hole)).length ?? 0;
const swept =
  (to: Side): Count =>
  (line) =>
    line
      .at(-1)!
      .events.reduce(
        (sum, event) => sum + (event.type === 'swept' && event.to === to ? event.count : 0),
        0,
      );

/** The largest difference between the two lines, weighed roughly in stones, if any is worth naming. */
export function reasonFor(
  played: readonly Turn[],
  best: readonly Turn[],
): SowingReason | undefined {
  type Weighed = SowingReason & { readonly weight: number };
  const allowed = (kind: SowingReason['kind'], worth: number, count: Count): Weighed => ({
    kind,
    count: count(played),
    weight: worth * (count(played) - count(best)),
  });
  const missed = (kind: SowingReason['kind'], worth: number, count: Count): Weighed => ({
    kind,
    count: count(best),
    weight: worth * (count(best) - count(played)),
  });
  const mover = played[0]!.side;
  const hasReply = Number(best.length > 1);
  const areWhole = Number(isOver(played.at(-1)!.after) && isOver(best.at(-1)!.after));
  const unstored = stored(0)(best) - stored(0)(played);
  // The earliest of equally heavy reasons is given.
  const { weight, ...reason } = [
    allowed('allowedSteal', 2, robbed(1)),
    missed('missedSteal', 2, robbed(0)),
    missed('missedBonuses', 2, bonuses(0)),
    allowed('allowedBonuses', 1.5 * hasReply, bonuses(1)),
    allowed('allowedLaterSteal', 2 * LATER_WEIGHT, robbed(3)),
    missed('missedLaterSteal', 2 * LATER_WEIGHT, robbed(2)),
    allowed('allowedSweep', areWhole, swept(opponentOf(mover))),
    missed('missedSweep', areWhole, swept(mover)),
    { ...missed('storedFewer', 1, stored(0)), count: unstored },
    allowed('allowedStoring', hasReply, stored(1)),
    allowed('fed', 0.5, ([turn]) => fedIn(turn!)),
  ].sort((a, b) => b.weight - a.weight)[0]!;
  return weight >= SLIGHTEST_REASON ? reason : undefined;
}
