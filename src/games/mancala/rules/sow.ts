// One Mancala move: sowing, then a steal or a bonus turn, then the end of the game.
import { fail, ok, type Result } from '../../../core/result.js';
import * as say from '../../../messages/compiled/refusals.js';
import {
  HOLE_COUNT,
  isOver,
  isStore,
  leaderOf,
  opponentOf,
  oppositeHole,
  ownerOf,
  pitHole,
  PITS,
  SIDES,
  stonesOnSide,
  storeHole,
  type Position,
  type Side,
} from './position.js';
import { completeRules, type Rules } from './rules.js';

/** What a move did, in order. A `hole` is an index into `Position.holes`. */
export type MancalaEvent =
  /** All of a pit's stones were picked up: once a move, or again and again in an avalanche. */
  | { readonly type: 'lifted'; readonly side: Side; readonly hole: number; readonly count: number }
  | { readonly type: 'sown'; readonly hole: number }
  /** `count` includes the stone that landed in `hole`. */
  | {
      readonly type: 'stole';
      readonly side: Side;
      readonly hole: number;
      readonly opposite: number;
      readonly count: number;
    }
  | { readonly type: 'bonus'; readonly side: Side }
  /** The stones left on side `from` went to the store of `to`, or off the board when it is null. */
  | {
      readonly type: 'swept';
      readonly from: Side;
      readonly to: Side | null;
      readonly count: number;
    }
  /** A null winner is a draw. */
  | { readonly type: 'over'; readonly winner: Side | null };

export interface Sown {
  position: Position;
  events: readonly MancalaEvent[];
}

/** Sows the stones of one pit, and returns the hole that got the last. */
function scatter(holes: number[], side: Side, from: number, events: MancalaEvent[]): number {
  const count = holes[from]!;
  const skipped = storeHole(opponentOf(side));
  holes[from] = 0;
  events.push({ type: 'lifted', side, hole: from, count });
  let hole = from;
  for (let held = count; held > 0; held--) {
    hole = (hole + 1) % HOLE_COUNT;
    if (hole === skipped) hole = (hole + 1) % HOLE_COUNT;
    holes[hole]!++;
    events.push({ type: 'sown', hole });
  }
  return hole;
}

function steal(
  holes: number[],
  side: Side,
  last: number,
  rules: Rules,
  events: MancalaEvent[],
): void {
  if (isStore(last) || ownerOf(last) !== side || holes[last] !== 1) return;
  const opposite = oppositeHole(last);
  if (holes[opposite] === 0 && !rules.emptyCapture) return;
  const count = holes[opposite]! + 1;
  holes[last] = 0;
  holes[opposite] = 0;
  holes[storeHole(side)]! += count;
  events.push({ type: 'stole', side, hole: last, opposite, count });
}

/** Clears the pits of a position that is over, as the leftovers rule says. */
export function settle(position: Position, { leftovers }: Rules): Sown {
  const holes = [...position.holes];
  const events: MancalaEvent[] = [];
  for (const from of SIDES) {
    const count = stonesOnSide(holes, from);
    if (count === 0) continue;
    const to = { owner: from, emptier: opponentOf(from), nobody: null }[leftovers];
    for (const pit of PITS) holes[pitHole(from, pit)] = 0;
    if (to) holes[storeHole(to)]! += count;
    events.push({ type: 'swept', from, to, count });
  }
  const settled = { holes, turn: position.turn };
  return { position: settled, events: [...events, { type: 'over', winner: leaderOf(settled) }] };
}

/** Plays a pit of the side to move. A move that ends the game settles the leftovers too. */
export function sow(position: Position, pit: number, houseRules?: Partial<Rules>): Result<Sown> {
  const rules = completeRules(houseRules);
  if (isOver(position)) return fail('game-over', say.gameOver);
  if (!Number.isInteger(pit) || pit < 1 || pit > PITS.length) {
    return fail('no-such-pit', say.noSuchPit({ pit: String(pit) }));
  }
  const side = position.turn;
  if (position.holes[pitHole(side, pit)] === 0) {
    return fail('empty-pit', say.emptyPit({ pit }));
  }

  const holes = [...position.holes];
  const events: MancalaEvent[] = [];
  let last = scatter(holes, side, pitHole(side, pit), events);
  if (rules.mode === 'capture') steal(holes, side, last, rules, events);
  else while (!isStore(last) && holes[last]! > 1) last = scatter(holes, side, last, events);

  if (isOver({ holes, turn: side })) {
    const end = settle({ holes, turn: side }, rules);
    return ok({ position: end.position, events: [...events, ...end.events] });
  }
  if (isStore(last)) events.push({ type: 'bonus', side });
  return ok({ position: { holes, turn: isStore(last) ? side : opponentOf(side) }, events });
}
