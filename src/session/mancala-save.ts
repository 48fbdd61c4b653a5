// A Mancala game in progress, and its save.
import * as v from 'valibot';
import { withFairness, type Fairness } from '../core/two-player.js';
import { LEVELS } from '../engines/mancala/service.js';
import { MANCALA_KIND } from '../games/mancala/kind.js';
import { SIDES, type Position, type Side } from '../games/mancala/position.js';
import { mancalaRecord, type MancalaRecord } from '../games/mancala/record.js';
import { completeRules, type Rules } from '../games/mancala/rules.js';
import type { MancalaEvent } from '../games/mancala/sow.js';
import { matchSave, plainSeating, type Match, type Setup } from './match.js';
import { latestSave } from './save.js';
import {
  engineLevelIn,
  hasRemoteSeat,
  localSeat,
  seatsAgainstComputer,
  type Seat,
} from './seat.js';

export type MancalaSetup = Setup<MancalaRecord, Position, MancalaEvent>;
export type MancalaMatch = Match<MancalaRecord, Position, MancalaEvent>;

/** Whoever starts is South. `start` is an edited position. */
export function againstComputer(
  name: string,
  level: string,
  rules: Rules,
  computerStarts = false,
  start?: string,
): MancalaSetup {
  const seats = seatsAgainstComputer(name, level, computerStarts);
  return { kind: MANCALA_KIND, origin: mancalaRecord(rules, '', start), seats };
}

export function twoPlayers(south: string, north: string, rules: Rules): MancalaSetup {
  return { kind: MANCALA_KIND, origin: mancalaRecord(rules), seats: [south, north].map(localSeat) };
}

/** A random board is drawn when the game starts. */
export function madeFair(setup: MancalaSetup, fairness: Fairness): MancalaSetup {
  return { ...setup, origin: withFairness(setup.origin, fairness) };
}

export function rulesOf({ origin }: Setup): Rules {
  return completeRules(origin.rules);
}

export function seatAt({ seats }: Pick<MancalaSetup, 'seats'>, side: Side): Seat {
  return seats[SIDES.indexOf(side)]!;
}

export function namesOf(setup: Pick<MancalaSetup, 'seats'>): Record<Side, string> {
  return { south: seatAt(setup, 'south').name, north: seatAt(setup, 'north').name };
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

const PLAIN = plainSeating(MANCALA_KIND);

export const MANCALA_SAVE = matchSave(MANCALA_KIND, {
  schema: v.lazy((data) => ('players' in (data as object) ? PLAIN.schema : NAMES_AND_COMPUTER)),
  encode(seats) {
    if (hasRemoteSeat(seats)) return PLAIN.encode(seats);
    const side = SIDES[seats.findIndex(({ kind }) => kind === 'engine')];
    const computer = side ? { side, level: engineLevelIn(seats) } : null;
    return { names: namesOf({ seats }), computer };
  },
});

/** A finished match is the first of a series. */
export const SAVED_MANCALA = latestSave(
  MANCALA_KIND,
  MANCALA_SAVE,
  ({ series, timeline }) => series !== undefined || timeline.moves !== '',
);
