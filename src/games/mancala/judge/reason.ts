// Why a sowing was worse than the best: what differs between the solver's lines after the two.
import { leadOf } from '../engine/options.js';
import { isOver, isStore, opponentOf, pitHole, storeHole, type Side } from '../rules/position.js';
import { bonusesIn, stolenIn, type Turn } from './turns.js';

export interface SowingReason {
  /** What is `allowed` happens in the line after the move played, and what is `missed` in the best one. */
  readonly kind:
    | 'allowedSteal'
    | 'missedSteal'
    | 'missedBonuses'
    | 'allowedBonuses'
    | 'allowedSweep'
    | 'missedSweep'
    | 'allowedStoring'
    | 'missedStoring';
  /** The turn of that line in which it happens or ends. The mover has the even ones, from 0. */
  readonly turn: number;
  /** The stones that it puts in a store; for storing, how many more than in the other line. */
  readonly stones: number;
  readonly bonuses: number;
  /** The holes that it concerns. */
  readonly holes: readonly number[];
}

/** A reason must account for this share of the loss. */
const LEAST_SHARE = 0.5;
/** A gain counts only if the other line has not made it up this many turns later. */
const SETTLING_TURNS = 2;
/** A player could not be expected to see a gain in the store that takes more turns than this. */
const LONGEST_STORING = 6;
/** A reason that is more sowings away than this gives way to a bonus turn that was missed at once. */
const SOWINGS_IN_SIGHT = 6;

type Line = readonly Turn[];

const sownInStore = ({ events }: Turn): number =>
  events.filter((event) => event.type === 'sown' && isStore(event.hole)).length;
const stolen = ({ events }: Turn): number => stolenIn(events);
const stored = (turn: Turn): number => stolen(turn) + sownInStore(turn);

/** The sum over the turns up to `last` of the player who has that turn. */
function upTo(last: number, line: Line, count: (turn: Turn) => number): number {
  return line.reduce(
    (sum, turn, at) => sum + (at <= last && at % 2 === last % 2 ? count(turn) : 0),
    0,
  );
}

function sweptTo(side: Side, line: Line): number {
  const sweep = line.at(-1)!.events.find((event) => event.type === 'swept' && event.to === side);
  return sweep?.type === 'swept' ? sweep.count : 0;
}

function bonusRun(turn: Turn, at: number): SowingReason {
  return {
    kind: at === 0 ? 'missedBonuses' : 'allowedBonuses',
    turn: at,
    stones: sownInStore(turn),
    bonuses: bonusesIn(turn.events),
    holes: [pitHole(turn.side, turn.pits[0]!), storeHole(turn.side)],
  };
}

/**
 * The plainest and earliest difference that accounts for much of `loss`, if one does. Where that is
 * out of a person's sight, a missed bonus turn is the reason.
 */
export function reasonFor(played: Line, best: Line, loss: number): SowingReason | undefined {
  const needed = LEAST_SHARE * loss;
  const mover = played[0]!.side;
  const isWhole = (line: Line): boolean => isOver(line.at(-1)!.after);
  /** The line in which the player of a turn does well, and the other. */
  const linesAt = (turn: number): [Line, Line] =>
    turn % 2 === 0 ? [best, played] : [played, best];
  const gain = (turn: number, count: (turn: Turn) => number): number => {
    const [own, other] = linesAt(turn);
    const isKnown = other.length > turn || isWhole(other);
    return isKnown ? upTo(turn, own, count) - upTo(turn, other, count) : 0;
  };
  const lasts = (turn: number, count: (turn: Turn) => number): boolean => {
    const [own, other] = linesAt(turn);
    const later =
      upTo(turn + SETTLING_TURNS, own, count) - upTo(turn + SETTLING_TURNS, other, count);
    return gain(turn, count) >= needed && later >= needed;
  };

  function inTurn(at: number): SowingReason | undefined {
    const turn = linesAt(at)[0][at];
    if (!turn) return undefined;
    const how = at % 2 === 0 ? 'missed' : 'allowed';
    const bonuses = bonusesIn(turn.events);
    const steal = turn.events.find((event) => event.type === 'stole');
    if (steal && steal.count >= needed && lasts(at, stolen))
      return {
        kind: `${how}Steal`,
        turn: at,
        stones: steal.count,
        bonuses,
        holes: [steal.opposite],
      };
    const rival = linesAt(at)[1][at];
    const isRun = at < 2 && bonuses > bonusesIn(rival?.events ?? []);
    return isRun && gain(at, sownInStore) >= needed ? bonusRun(turn, at) : undefined;
  }

  function inEnding(to: Side): SowingReason | undefined {
    const [own, other] = linesAt(to === mover ? 0 : 1);
    if (!isWhole(own) || !isWhole(other)) return undefined;
    const count = sweptTo(to, own);
    if (count - sweptTo(to, other) < needed) return undefined;
    const kind = to === mover ? 'missedSweep' : 'allowedSweep';
    return { kind, turn: own.length - 1, stones: count, bonuses: 0, holes: [storeHole(to)] };
  }

  function byStoring(at: number): SowingReason | undefined {
    const turn = linesAt(at)[0][at];
    if (!turn || !lasts(at, stored)) return undefined;
    const kind = at % 2 === 0 ? 'missedStoring' : 'allowedStoring';
    return { kind, turn: at, stones: gain(at, stored), bonuses: 0, holes: [storeHole(turn.side)] };
  }

  const turns = [...Array(Math.max(played.length, best.length)).keys()];
  const [soon, late] = [turns.slice(0, LONGEST_STORING), turns.slice(LONGEST_STORING)];
  const found = [
    ...soon.map(inTurn),
    ...soon.map(byStoring),
    inEnding(opponentOf(mover)),
    inEnding(mover),
    ...late.map(inTurn),
  ].find((reason) => reason !== undefined);
  const sowingsTo = ({ kind, turn }: SowingReason): number =>
    (kind.startsWith('missed') ? best : played).slice(0, turn + 1).flatMap(({ pits }) => pits)
      .length;
  const isInSight = found && (found.turn < 2 || sowingsTo(found) <= SOWINGS_IN_SIGHT);
  const missesBonus = bonusesIn(played[0]!.events) === 0 && bonusesIn(best[0]!.events) > 0;
  return !isInSight && missesBonus ? bonusRun(best[0]!, 0) : found;
}

/**
 * How many turns of the two lines to show: until the reason has happened and half the loss is in
 * the stores.
 */
export function turnsToShow(
  played: Line,
  best: Line,
  loss: number,
  reason: SowingReason | undefined,
): number {
  const mover = played[0]!.side;
  const leadAfter = (line: Line, count: number): number =>
    leadOf(line[Math.min(count, line.length) - 1]!.after, mover);
  const longest = Math.max(played.length, best.length);
  let count = Math.max(2, (reason?.turn ?? 0) + 1);
  while (count < longest && leadAfter(best, count) - leadAfter(played, count) < LEAST_SHARE * loss)
    count++;
  return count;
}
