// A Mancala game in progress, and its save.
import type { Migration } from '../core/document.js';
import { withFairness, type Fairness } from '../core/two-player.js';
import { MANCALA_KIND } from '../games/mancala/kind.js';
import { SIDES, type Position, type Side } from '../games/mancala/position.js';
import { mancalaRecord, type MancalaRecord } from '../games/mancala/record.js';
import { completeRules, type Rules } from '../games/mancala/rules.js';
import type { MancalaEvent } from '../games/mancala/sow.js';
import { matchSave, type Match, type Setup } from './match.js';
import { latestSave } from './save.js';
import { localSeat, seatsAgainstComputer, type Seat } from './seat.js';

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

interface Format1 {
  readonly names: Record<Side, string>;
  readonly computer: { readonly side: Side; readonly level: string } | null;
}

/** Format 1 had `names` and `computer`, or `players` where one of them was elsewhere. */
const listPlayers: Migration = (older) => {
  if ('players' in older) return older;
  const { names, computer } = older as unknown as Format1;
  const players = SIDES.map((side): Seat =>
    side === computer?.side
      ? { kind: 'engine', name: names[side], level: computer.level }
      : localSeat(names[side]),
  );
  return { ...older, players };
};

export const MANCALA_SAVE = { ...matchSave(MANCALA_KIND), migrations: [listPlayers] };

/** A finished match is the first of a series. */
export const SAVED_MANCALA = latestSave(
  MANCALA_KIND,
  MANCALA_SAVE,
  ({ series, timeline }) => series !== undefined || timeline.moves !== '',
);
