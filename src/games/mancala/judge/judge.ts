// Judges a Mancala game with the solver, from the last move to the first.
import { openingLength, swappedAt } from '../../../core/pie.js';
import { leadOf } from '../engine/options.js';
import type { MancalaTimeline } from '../rules/game.js';
import { MANCALA_KIND } from '../kind.js';
import { isOver, legalPits, opponentOf, SIDES, type Side } from '../rules/position.js';
import type { MancalaRecord } from '../rules/record.js';
import { completeRules, type Rules } from '../rules/rules.js';
import { turnsOf } from './turns.js';
import type { Judge, SecondTry, Subject } from '../../../coach/review/judge.js';
import { isError, type Grade, type Verdict } from '../../../coach/review/verdict.js';
import type { ReviewBudget, Pass } from './budget.js';
import { demonstrateMancala } from './demonstration.js';
import { GameAnalysis } from './game-analysis.js';
import { reasonFor, turnsToShow, type SowingReason } from './reason.js';

/** A mean loss of this many stones a move halves the accuracy. */
const HALVING_STONES = 3;
export const MISTAKE_STONES = 4;
export const BLUNDER_STONES = 8;
/** A move that changes the result matters more than any number of stones. */
const RESULT_IMPORTANCE = 1000;
/** If a quick search finds this much loss, the move is searched more deeply. */
const SUSPECT_STONES = 6;

export type MancalaSubject = Subject<MancalaRecord, MancalaTimeline>;

/** How perfect play ends for the mover. */
type Prospect = 'win' | 'draw' | 'loss';

/** What the second player made of the pie rule. */
export interface SideChoice {
  readonly seat: number;
  readonly swapped: boolean;
  /** The value of the side that they chose. */
  readonly value: number;
}

/** Losses are in stones, and standings are the final lead of the player who ends as South. */
export interface MancalaVerdict extends Verdict<number> {
  readonly game: 'mancala';
  /** Where it was sown. Before a swap, that is not its player's seat. */
  readonly side: Side;
  readonly isOpening: boolean;
  /** On the first move after the opening. */
  readonly choice: SideChoice | undefined;
  /** The value of the best pit, for the mover. */
  readonly value: number;
  /** Set when the move is proven to change the result. */
  readonly swing: { readonly from: Prospect; readonly to: Prospect } | undefined;
  readonly reason: SowingReason | undefined;
  /** For an error: best play from the move played and from the best, until the stores show the loss. */
  readonly line: readonly number[];
  readonly bestLine: readonly number[];
}

export interface MancalaTry
  extends SecondTry<MancalaVerdict>, Pick<MancalaVerdict, 'value' | 'loss' | 'isProvisional'> {}

function prospectOf(value: number): Prospect {
  if (value === 0) return 'draw';
  return value > 0 ? 'win' : 'loss';
}

function gradeOf(loss: number, swing: MancalaVerdict['swing']): Grade {
  if (loss === 0) return 'best';
  if (loss >= BLUNDER_STONES || (swing?.from === 'win' && swing.to === 'loss')) return 'blunder';
  return loss >= MISTAKE_STONES || swing ? 'mistake' : 'inaccuracy';
}

export function judgeMancala(
  subject: MancalaSubject,
  budgetFor: (rules: Rules) => ReviewBudget,
): Judge<MancalaVerdict, MancalaTry> {
  const { record, timeline } = subject;
  const rules = completeRules(record.rules);
  const budget = budgetFor(rules);
  const opening = openingLength(MANCALA_KIND, record);
  const gameAnalysis = new GameAnalysis(timeline, opening);
  const { positions, pits, found } = gameAnalysis;
  const swapped = swappedAt(MANCALA_KIND, record) !== null;

  function choiceAt(index: number): SideChoice | undefined {
    if (opening === 0 || index !== opening) return undefined;
    const [{ value }, { turn }] = [found[index]!, positions[index]!];
    const seat = SIDES.indexOf(swapped ? opponentOf(turn) : turn);
    return { seat, swapped, value: swapped ? 0 - value : value };
  }

  function verdictOn(index: number): MancalaVerdict {
    const [played, position, { best }] = [pits[index]!, positions[index]!, found[index]!];
    const { value, isProven, suspected, ...known } = gameAnalysis.lossOf(index);
    // A move is not an error unless a better pit can be named.
    const loss = best === played ? 0 : known.loss;
    const isOpening = index < opening;
    const seat = SIDES.indexOf(isOpening && swapped ? opponentOf(position.turn) : position.turn);
    const [from, to] = [prospectOf(value), prospectOf(value - loss)];
    const swing = isProven && from !== to ? { from, to } : undefined;
    const forSouth = (lead: number): number => (seat === 0 ? lead : 0 - lead);
    // Nor is it the best if what follows shows that the search liked it too much.
    const isDoubted = known.loss > 0 || (suspected ?? 0) > 0;
    const isUnsure = !isProven && (best === played ? isDoubted : suspected !== undefined);
    const grade = isUnsure ? 'ungraded' : gradeOf(loss, swing);
    return {
      game: 'mancala',
      index,
      seat,
      side: position.turn,
      isOpening,
      choice: choiceAt(index),
      played,
      best: loss === 0 ? played : best,
      loss,
      penalty: loss / HALVING_STONES,
      grade: legalPits(position).length === 1 ? 'forced' : grade,
      before: forSouth(value),
      after: forSouth(value - loss),
      importance:
        loss + RESULT_IMPORTANCE * (swing ? Math.sign(value) - Math.sign(value - loss) : 0),
      cost: loss,
      isProvisional: !isProven,
      value,
      swing,
      reason: undefined,
      line: [],
      bestLine: [],
    };
  }

  /** Best play after `start`, to the end of the game or for as long as it can be proven. */
  async function followed(
    index: number,
    start: readonly number[],
    signal: AbortSignal,
  ): Promise<number[]> {
    const line = [...start];
    for (;;) {
      const { after } = turnsOf(positions[index]!, line, rules).at(-1)!;
      const sequel = isOver(after) ? undefined : await budget.sequel(after, undefined, signal);
      if (!sequel?.proven) return line;
      line.push(...sequel.line);
    }
  }

  async function explained(verdict: MancalaVerdict, signal: AbortSignal): Promise<MancalaVerdict> {
    const { index, played, loss, isOpening, isProvisional } = verdict;
    if (!isError(verdict)) return verdict;
    const next = found[index + 1];
    const isOwnTurn = positions[index + 1]!.turn === positions[index]!.turn;
    const follows = next && (isOpening ? isOwnTurn : isProvisional || next.proven);
    const starts = [[played, ...(follows ? next.line : [])], found[index]!.line];
    const lines = [];
    for (const start of starts)
      lines.push(
        turnsOf(
          positions[index]!,
          isOpening || isProvisional ? start : await followed(index, start, signal),
          rules,
        ),
      );
    const [mine = [], better = []] = lines;
    const reason = isOpening ? undefined : reasonFor(mine, better, loss);
    const shown = turnsToShow(mine, better, loss, reason);
    const [line = [], bestLine = []] = lines.map((turns) =>
      turns.slice(0, shown).flatMap((turn) => turn.pits),
    );
    return { ...verdict, reason, line, bestLine };
  }

  /** Late positions go first: they are the quickest, and their proofs shorten the earlier ones'. */
  function orderOf({ isForSuspects }: Pass): number[] {
    if (!isForSuspects) return [...positions.keys()].reverse();
    const doubt = (index: number): number =>
      (found[index]?.isRough && gameAnalysis.lossOf(index).suspected) || 0;
    return [...pits.keys()]
      .filter((index) => doubt(index) >= SUSPECT_STONES)
      .sort((a, b) => doubt(b) - doubt(a));
  }

  return {
    async *run({ effort, signal, verdicts }) {
      if (verdicts.every((verdict) => verdict?.isProvisional === false)) return;
      for (const pass of budget.passes(effort)) {
        const isRough = pass.isRough ?? false;
        for (const index of orderOf(pass)) {
          const earlier = found[index];
          if (pass.isSpent?.(positions[index]!)) break;
          if (isOver(positions[index]!) || earlier?.proven || (earlier && isRough)) continue;
          const analysis = await pass.appraise(
            positions[index]!,
            pits[index],
            signal,
            index < opening,
          );
          signal.throwIfAborted();
          found[index] = { ...analysis, isRough };
          // A proof may settle the moves around it too.
          const changed = [...pits.keys()]
            .filter((at) => found[at] && (at === index || verdicts[at]?.isProvisional !== false))
            .map(verdictOn);
          const batch = [];
          for (const verdict of changed) batch.push(await explained(verdict, signal));
          yield batch;
        }
      }
    },
    async retry(verdict, move, signal) {
      let { value, isProvisional, loss: playedLoss } = verdict;
      let loss = move === verdict.played ? playedLoss : 0;
      if (move !== verdict.played && (isProvisional || move !== verdict.best)) {
        const analysis = await budget.secondTry(
          positions[verdict.index]!,
          move,
          signal,
          verdict.isOpening,
        );
        playedLoss += analysis.value - value;
        [value, isProvisional] = [analysis.value, !analysis.proven];
        loss = value - analysis.pits[move]!;
      }
      const improves = move !== verdict.played && loss < playedLoss;
      const result = loss <= 0 ? 'best' : improves ? 'better' : 'no-better';
      return { verdict, move, result, value, loss, isProvisional };
    },
    demonstrate: async (verdict) => demonstrateMancala(subject, verdict),
    turningPoint(verdicts, seats) {
      const { state } = timeline;
      const hasLost = (seat: number): boolean => !isOver(state) || leadOf(state, SIDES[seat]) < 0;
      const losing = ({ seat, swing }: MancalaVerdict): boolean =>
        swing?.to === 'loss' && seats.includes(seat) && hasLost(seat);
      const last = verdicts.findLast(({ swing }) => swing);
      return last && losing(last) ? last.index : undefined;
    },
  };
}
