// Asks the engine about a Mancala position for longer and longer, until the answer is proven.
import type { Analysis, MancalaEngine } from '../../engines/mancala/service.js';
import { optionAt } from '../../engines/mancala/options.js';
import type { Position } from '../../games/mancala/position.js';
import type { Rules } from '../../games/mancala/rules.js';
import { turnsOf, type Turn } from './turns.js';

/** The time for each round. The first gives an answer at once. */
const ROUNDS_MS = [250, 1500, 6000, 15_000];
/** Each bonus move of an unproven turn gets this share of the round's time. */
const BONUS_SHARE = 1 / 25;

/** One pit's final margin for the mover. */
export interface PitValue {
  readonly pit: number;
  readonly value: number;
  readonly proven: boolean;
}

/** What the engine makes of a position. */
export interface Verdict {
  /** Every legal pit, the best first. */
  readonly pits: readonly PitValue[];
  /** The best turn, bonus moves included. */
  readonly turn: Turn;
  /** The values and the turn are all exact. */
  readonly proven: boolean;
  /** No better answer will follow. */
  readonly isFinal: boolean;
}

function rankPits({ pits, best, proven, provenPits = [] }: Analysis): PitValue[] {
  return Object.entries(pits)
    .map(([pit, value]) => ({
      pit: Number(pit),
      value,
      proven: proven || provenPits.includes(Number(pit)),
    }))
    .sort((a, b) => Number(b.pit === best) - Number(a.pit === best) || b.value - a.value);
}

/** The verdicts on a position that is not over, each better than the last. */
export async function* verdictsOn(
  engine: Pick<MancalaEngine, 'analyse'>,
  position: Position,
  rules: Rules,
  signal?: AbortSignal,
): AsyncGenerator<Verdict> {
  // An estimate spends its time on the first move, so each bonus move gets a search of its own.
  async function bestLine(from: Position, analysis: Analysis, timeMs: number): Promise<number[]> {
    const { after, sign } = optionAt(from, analysis.best, rules);
    if (analysis.proven || sign < 0) return [...analysis.line];
    const next = await engine.analyse({ position: after, rules, timeMs, bestOnly: true }, signal);
    return [analysis.best, ...(await bestLine(after, next, timeMs))];
  }

  for (const timeMs of ROUNDS_MS) {
    const analysis = await engine.analyse({ position, rules, timeMs }, signal);
    const line = await bestLine(position, analysis, timeMs * BONUS_SHARE);
    const { proven } = analysis;
    yield {
      pits: rankPits(analysis),
      turn: turnsOf(position, line, rules)[0]!,
      proven,
      isFinal: proven || timeMs === ROUNDS_MS.at(-1),
    };
    if (proven) return;
  }
}
