// Games of Mancala for tests to start.
import { withFairness, type Fairness } from '../src/core/two-player.js';
import { MANCALA_KIND } from '../src/games/mancala/kind.js';
import { mancalaRecord, type MancalaRecord } from '../src/games/mancala/rules/record.js';
import type { Rules } from '../src/games/mancala/rules/rules.js';
import type { MancalaEvent } from '../src/games/mancala/rules/sow.js';
import { bySide, type Position, type Side } from '../src/games/sowing/board.js';
import { namesIn, type Setup } from '../src/play/match.js';
import { localSeat, seatsAgainstComputer } from '../src/play/seat.js';

type MancalaSetup = Setup<MancalaRecord, Position, MancalaEvent>;

/** Whoever starts is South. */
export function againstComputer(
  name: string,
  level: string,
  rules: Rules,
  computerStarts = false,
): MancalaSetup {
  const seats = seatsAgainstComputer(name, level, computerStarts);
  return { kind: MANCALA_KIND, origin: mancalaRecord(rules), seats };
}

export function twoPlayers(south: string, north: string, rules: Rules): MancalaSetup {
  return { kind: MANCALA_KIND, origin: mancalaRecord(rules), seats: [south, north].map(localSeat) };
}

/** A random board is drawn when the game starts. */
export function madeFair(setup: MancalaSetup, fairness: Fairness): MancalaSetup {
  return { ...setup, origin: withFairness(setup.origin, fairness) };
}

export function namesOf(setup: MancalaSetup): Record<Side, string> {
  return bySide(namesIn(setup));
}
