// A Mancala game in progress, and its save.
import * as v from 'valibot';
import { LEVELS, type Level } from '../engines/mancala/service.js';
import { MANCALA_KIND } from '../games/mancala/kind.js';
import { opponentOf, SIDES, type Position, type Side } from '../games/mancala/position.js';
import {
  mancalaRecord,
  withFairness,
  type Fairness,
  type MancalaRecord,
} from '../games/mancala/record.js';
import { completeRules, type Rules } from '../games/mancala/rules.js';
import type { MancalaEvent } from '../games/mancala/sow.js';
import type { KeptGame } from './kept-game.js';
import { concludeMatch, matchSave, plainSeating, type Match, type Setup } from './match.js';
import { engineLevelIn, hasRemoteSeat, localSeat, type Seat } from './seat.js';
import { gamesIn } from './series.js';

export type MancalaSetup = Setup<MancalaRecord>;
export type MancalaMatch = Match<MancalaRecord, Position, number, MancalaEvent>;

/** Whoever starts is South. `start` is an edited position. */
export function againstComputer(
  name: string,
  level: Level,
  rules: Rules,
  computerStarts = false,
  start?: string,
): MancalaSetup {
  const seats: Seat[] = [localSeat(name), { kind: 'engine', name: 'Computer', level }];
  return {
    origin: mancalaRecord(rules, '', start),
    seats: computerStarts ? seats.toReversed() : seats,
  };
}

export function twoPlayers(south: string, north: string, rules: Rules): MancalaSetup {
  return { origin: mancalaRecord(rules), seats: [south, north].map(localSeat) };
}

/** A random board is drawn when the game starts. */
export function madeFair(setup: MancalaSetup, fairness: Fairness): MancalaSetup {
  return { ...setup, origin: withFairness(setup.origin, fairness) };
}

export function rulesOf({ origin }: MancalaSetup): Rules {
  return completeRules(origin.rules);
}

export function seatAt({ seats }: Pick<MancalaSetup, 'seats'>, side: Side): Seat {
  return seats[SIDES.indexOf(side)]!;
}

export function namesOf(setup: Pick<MancalaSetup, 'seats'>): Record<Side, string> {
  return { south: seatAt(setup, 'south').name, north: seatAt(setup, 'north').name };
}

/** The side that the player who started the series' first game has now. */
export function firstPlayersSide({ origin, series }: MancalaSetup): Side {
  return SIDES[(gamesIn(series) + Number(origin.swapped ?? false)) % SIDES.length]!;
}

/** The side at the bottom of the board: that of the person here, or the first of two. */
export function nearSide(setup: MancalaSetup): Side {
  const first = firstPlayersSide(setup);
  return [first, opponentOf(first)].find((side) => seatAt(setup, side).kind === 'local') ?? first;
}

/** The game as the history would keep it if it ended now, with no date. */
export function asKeptGame(game: MancalaMatch): KeptGame {
  return concludeMatch(MANCALA_KIND, game, '').game;
}

/** The seats of a game on one device, as every release spells them. */
export const NAMES_AND_COMPUTER = v.pipe(
  v.object({
    names: v.object({ south: v.string(), north: v.string() }),
    computer: v.nullable(v.object({ side: v.picklist(SIDES), level: v.picklist(LEVELS) })),
  }),
  v.transform(({ names, computer }) => ({
    players: SIDES.map((side): Seat =>
      side === computer?.side
        ? { kind: 'engine', name: names[side], level: computer.level }
        : localSeat(names[side]),
    ),
  })),
);

const PLAIN = plainSeating(SIDES.length);

export const MANCALA_SAVE = matchSave(MANCALA_KIND, {
  schema: v.lazy((data) => ('players' in (data as object) ? PLAIN.schema : NAMES_AND_COMPUTER)),
  encode(seats) {
    if (hasRemoteSeat(seats)) return PLAIN.encode(seats);
    const side = SIDES[seats.findIndex(({ kind }) => kind === 'engine')];
    const computer = side ? { side, level: engineLevelIn(seats) } : null;
    return { names: namesOf({ seats }), computer };
  },
});
