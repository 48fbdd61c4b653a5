// Asks the engine about a Mancala position for longer and longer, until the answer is proven.
import { leadOf, optionAt, optionsOf, type Option } from '../engine/options.js';
import type { Analysis, MancalaEngine } from '../engine/service.js';
import type { Work } from '../engine/work.js';
import { isOver, type Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { turnsOf, type Turn } from '../judge/turns.js';

/** The time for each round. The first gives an answer at once. */
const ROUNDS_MS = [250, 1500, 6000, 15_000];
/** Each later position of an unproven turn gets this share of the round's time. */
const FOLLOW_UP_SHARE = 1 / 25;
/** The positions that `richestTurns` looks at after each first move, and between two pauses. */
const MOST_POSITIONS = 10_000;
const POSITIONS_A_SLICE = 100;

/** One pit's final margin for the mover. A `floor` is proven to be reached, and may be beaten. */
export interface PitValue {
  readonly pit: number;
  readonly value: number;
  readonly basis: 'exact' | 'floor' | 'estimate';
}

export interface Assessment {
  /** Every legal pit, the best first. */
  readonly pits: readonly PitValue[];
  /** The best turn, bonus moves included. */
  readonly turn: Turn;
  /** The values and the turn are all exact. */
  readonly proven: boolean;
  /** No better answer will follow. */
  readonly isFinal: boolean;
}

/** A question about a position that is not over, and the means to answer it. */
export interface Inquiry {
  readonly position: Position;
  readonly rules: Rules;
  readonly engine: Pick<MancalaEngine, 'analyse'>;
  /** Resolves when the caller's thread has had time for other things. */
  readonly pause: () => Promise<void>;
  readonly signal: AbortSignal;
}

/** A whole turn, perhaps with the play after it, and what it is worth. */
interface Plan {
  readonly line: readonly number[];
  readonly value: number;
  readonly proven: boolean;
}

/** An estimate spends its time on the first move, so each bonus move gets a search of its own. */
async function followUp(inquiry: Inquiry, analysis: Analysis, timeMs: number): Promise<Plan> {
  const { engine, rules, signal } = inquiry;
  const { after: position, sign } = optionAt(inquiry.position, analysis.best, rules);
  if (analysis.proven || sign < 0) return analysis;
  const next = await engine.analyse({ position, rules, timeMs, bestOnly: true }, signal);
  const rest = await followUp({ ...inquiry, position }, next, timeMs);
  return { ...rest, line: [analysis.best, ...rest.line] };
}

interface RichTurn {
  readonly pits: readonly number[];
  readonly gain: number;
  readonly after: Position;
}

function* richestFrom(move: Option, rules: Rules, seen: { count: number }): Work<RichTurn> {
  if (move.sign < 0) return { pits: [move.pit], gain: move.gain, after: move.after };
  if (++seen.count % POSITIONS_A_SLICE === 0) yield;
  let best: RichTurn | undefined;
  for (const next of optionsOf(move.after, rules).sort((a, b) => b.gain - a.gain)) {
    if (best && seen.count >= MOST_POSITIONS) break;
    const rest = yield* richestFrom(next, rules, seen);
    if (!best || rest.gain > best.gain) best = rest;
  }
  return { ...best!, pits: [move.pit, ...best!.pits], gain: move.gain + best!.gain };
}

/**
 * For each pit that earns a bonus turn, the turn that starts with it and stores the most. In an
 * avalanche game such a turn has dozens of bonus moves, which is further than an estimate looks.
 */
async function richestTurns({ position, rules, pause, signal }: Inquiry): Promise<RichTurn[]> {
  const turns: RichTurn[] = [];
  for (const move of optionsOf(position, rules).filter(({ sign }) => sign > 0)) {
    const work = richestFrom(move, rules, { count: 0 });
    let step = work.next();
    for (; !step.done; step = work.next()) {
      await pause();
      signal.throwIfAborted();
    }
    turns.push(step.value);
  }
  return turns;
}

/** A rich turn leaves few stones, so its worth can often be proven where the position's cannot. */
async function weigh(inquiry: Inquiry, { pits, after }: RichTurn, timeMs: number): Promise<Plan> {
  const { engine, position, rules, signal } = inquiry;
  if (isOver(after)) return { line: pits, value: leadOf(after, position.turn), proven: true };
  const reply = await engine.analyse({ position: after, rules, timeMs, bestOnly: true }, signal);
  return { line: pits, value: 0 - reply.value, proven: reply.proven };
}

function rankPits(analysis: Analysis, plans: readonly Plan[], best: Plan): PitValue[] {
  const valueOf = (pit: number, value: number): PitValue => {
    if (analysis.proven || analysis.provenPits?.includes(pit))
      return { pit, value, basis: 'exact' };
    const floor = plans.find((plan) => plan.proven && plan.line[0] === pit);
    return floor && (floor === best || floor.value >= value)
      ? { pit, value: floor.value, basis: 'floor' }
      : { pit, value, basis: 'estimate' };
  };
  const isBest = ({ pit }: PitValue): number => Number(pit === best.line[0]);
  return Object.entries(analysis.pits)
    .map(([pit, value]) => valueOf(Number(pit), value))
    .sort((a, b) => isBest(b) - isBest(a) || b.value - a.value);
}

/** The assessments of a position, each from a longer search than the last. */
export async function* assessmentsOf(inquiry: Inquiry): AsyncGenerator<Assessment> {
  const { engine, position, rules, signal } = inquiry;
  let richest: RichTurn[] | undefined;
  for (const timeMs of ROUNDS_MS) {
    const analysis = await engine.analyse({ position, rules, timeMs }, signal);
    const { proven } = analysis;
    const plans = [await followUp(inquiry, analysis, timeMs * FOLLOW_UP_SHARE)];
    signal.throwIfAborted();
    richest = proven ? [] : (richest ?? (await richestTurns(inquiry)));
    for (const turn of richest) {
      const plan = await weigh(inquiry, turn, timeMs * FOLLOW_UP_SHARE);
      const isBeaten = analysis.provenPits?.includes(analysis.best) && plan.value < analysis.value;
      if (plan.proven && !isBeaten) plans.push(plan);
    }
    plans.sort((a, b) => b.value - a.value || Number(b.proven) - Number(a.proven));
    yield {
      pits: rankPits(analysis, plans, plans[0]!),
      turn: turnsOf(position, plans[0]!.line, rules)[0]!,
      proven,
      isFinal: proven || timeMs === ROUNDS_MS.at(-1),
    };
    if (proven) return;
  }
}
