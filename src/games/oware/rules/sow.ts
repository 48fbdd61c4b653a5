// One Oware move under the Abapa rules: sowing, a chain of captures, and the end of the game.
import { fail, ok, type Result } from '../../../core/result.js';
import * as say from '../../../messages/compiled/oware.js';
import * as refusal from '../../../messages/compiled/refusals.js';
import {
  HOLE_COUNT,
  isStore,
  leaderOf,
  opponentOf,
  ownerOf,
  pitHole,
  PITS,
  SIDES,
  stonesOnSide,
  storeHole,
  type Position,
  type Side,
} from '../../sowing/board.js';
import { hasMajority, isOver, legalPits, mustFeed } from './position.js';

export type EndReason = 'majority' | 'no-move' | 'repetition';

interface Capture {
  readonly side: Side;
  /** Its pits, from the one where the last seed fell. */
  readonly chain: readonly number[];
  readonly count: number;
}

/** What a move did, in order. A `hole` is an index into `Position.holes`. */
export type OwareEvent =
  | { readonly type: 'lifted'; readonly side: Side; readonly hole: number; readonly count: number }
  | { readonly type: 'sown'; readonly hole: number }
  /** The opponent had no seeds, and now has. */
  | { readonly type: 'fed'; readonly side: Side }
  | ({ readonly type: 'captured' } & Capture)
  /** The capture would have taken all of the opponent's seeds, so it took none. */
  | ({ readonly type: 'grand-slam' } & Capture)
  /** At the end, a player took the seeds on their own side. */
  | { readonly type: 'swept'; readonly side: Side; readonly count: number }
  /** A null winner is a draw. */
  | { readonly type: 'over'; readonly winner: Side | null; readonly reason: EndReason };

export interface Sown {
  position: Position;
  events: readonly OwareEvent[];
}

/** Sows the seeds of one pit, and returns the pit that got the last. */
function scatter(holes: number[], side: Side, from: number, events: OwareEvent[]): number {
  const count = holes[from]!;
  holes[from] = 0;
  events.push({ type: 'lifted', side, hole: from, count });
  let hole = from;
  for (let held = count; held > 0; held--) {
    do hole = (hole + 1) % HOLE_COUNT;
    while (isStore(hole) || hole === from);
    holes[hole]!++;
    events.push({ type: 'sown', hole });
  }
  return hole;
}

function capture(holes: number[], side: Side, last: number, events: OwareEvent[]): void {
  const opponent = opponentOf(side);
  if (ownerOf(last) !== opponent) return;
  const chain: number[] = [];
  let count = 0;
  for (let hole = last; hole >= pitHole(opponent, 1) && [2, 3].includes(holes[hole]!); hole--) {
    chain.push(hole);
    count += holes[hole]!;
  }
  if (count === 0) return;
  const isGrandSlam = count === stonesOnSide(holes, opponent);
  events.push({ type: isGrandSlam ? 'grand-slam' : 'captured', side, chain, count });
  if (isGrandSlam) return;
  for (const hole of chain) holes[hole] = 0;
  holes[storeHole(side)]! += count;
}

/** Ends the game after a move. Unless someone has a majority, each takes the seeds on their side. */
export function settle({ position, events }: Sown, reason: EndReason): Sown {
  const holes = [...position.holes];
  const sweeps: OwareEvent[] = [];
  for (const side of reason === 'majority' ? [] : SIDES) {
    const count = stonesOnSide(holes, side);
    if (count === 0) continue;
    for (const pit of PITS) holes[pitHole(side, pit)] = 0;
    holes[storeHole(side)]! += count;
    sweeps.push({ type: 'swept', side, count });
  }
  const settled = { holes, turn: position.turn };
  return {
    position: settled,
    events: [...events, ...sweeps, { type: 'over', winner: leaderOf(settled), reason }],
  };
}

/** Plays a pit of the side to move, and leaves the seeds where they are even if that ends the game. */
export function sowUnsettled(position: Position, pit: number): Result<Sown> {
  const legal = legalPits(position);
  const side = position.turn;
  if (legal.length === 0) return fail('game-over', refusal.gameOver);
  if (!Number.isInteger(pit) || pit < 1 || pit > PITS.length)
    return fail('no-such-pit', refusal.noSuchPit({ pit: String(pit) }));
  if (position.holes[pitHole(side, pit)] === 0) return fail('empty-pit', say.emptyPit({ pit }));
  if (!legal.includes(pit)) return fail('must-feed', say.mustFeed);

  const holes = [...position.holes];
  const events: OwareEvent[] = [];
  const last = scatter(holes, side, pitHole(side, pit), events);
  if (mustFeed(position)) events.push({ type: 'fed', side });
  capture(holes, side, last, events);
  return ok({ position: { holes, turn: opponentOf(side) }, events });
}

/** Plays a pit, and settles a game that the board shows to be over. It cannot know of repetition. */
export function sow(position: Position, pit: number): Result<Sown> {
  const sown = sowUnsettled(position, pit);
  if (!sown.ok || !isOver(sown.value.position)) return sown;
  return ok(settle(sown.value, hasMajority(sown.value.position) ? 'majority' : 'no-move'));
}
