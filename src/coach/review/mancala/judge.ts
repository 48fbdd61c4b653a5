// Judges a Mancala game with the solver, from the last move to the first.
import { frameAt } from '../../../core/timeline.js';
import type { Analysis } from '../../../engines/mancala/service.js';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { openingLength, swappedAt } from '../../../games/mancala/pie.js';
import {
  isOver,
  legalPits,
  opponentOf,
  SIDES,
  type Position,
  type Side,
} from '../../../games/mancala/position.js';
import type { MancalaRecord } from '../../../games/mancala/record.js';
import { completeRules, type Rules } from '../../../games/mancala/rules.js';
import { pitsOf, turnsOf } from '../../turns.js';
import type { Effort, Judge, SecondTry, Subject } from '../judge.js';
import type { Grade, Verdict } from '../verdict.js';
import { reasonFor, type SowingReason } from './reason.js';

/** A mean loss of this many stones a move halves the accuracy. */
const HALVING_STONES = 3;
const MISTAKE_STONES = 4;
const BLUNDER_STONES = 8;
/** A move that changes the result matters more than any number of stones. */
const RESULT_IMPORTANCE = 1000;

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
  /** A swap may follow it, so it is judged by how even it leaves the game. */
  readonly isOpening: boolean;
  /** On the first move after the opening. */
  readonly choice: SideChoice | undefined;
  /** The value of the best pit, for the mover. */
  readonly value: number;
  /** Set when the move is proven to change the result. */
  readonly swing: { readonly from: Prospect; readonly to: Prospect } | undefined;
  readonly reason: SowingReason | undefined;
}

export interface MancalaTry
  extends SecondTry<MancalaVerdict>, Pick<MancalaVerdict, 'value' | 'loss' | 'isProvisional'> {}

/** Finds a position's value and one best pit, and the value of `pit` if it is given. */
export type Appraise = (
  position: Position,
  pit: number | undefined,
  signal: AbortSignal,
  isOpening?: boolean,
) => Promise<Analysis>;

export interface Budget {
  /** A run goes over the game once for each of these, or until it `isSpent`. */
  passes(effort: Effort): readonly { appraise: Appraise; isSpent?: () => boolean }[];
  readonly secondTry: Appraise;
}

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
  { record, timeline }: MancalaSubject,
  budgetFor: (rules: Rules) => Budget,
): Judge<MancalaVerdict, MancalaTry> {
  const rules = completeRules(record.rules);
  const budget = budgetFor(rules);
  const pits = pitsOf(timeline.moves);
  const analyses: (Analysis | undefined)[] = [];
  const opening = openingLength(record);
  const swapped = swappedAt(record) !== null;

  /** An estimate may miss the turn that was played, of which the next analysis knows more. */
  function openingWorth(index: number): number {
    const [own, next] = [analyses[index]!, analyses[index + 1]];
    return own.proven || !next ? own.pits[pits[index]!]! : 0 - Math.abs(next.value);
  }

  function choiceAt(index: number, { turn }: Position): SideChoice | undefined {
    if (opening === 0 || index !== opening) return undefined;
    const { value } = analyses[index]!;
    const seat = SIDES.indexOf(swapped ? opponentOf(turn) : turn);
    return { seat, swapped, value: swapped ? 0 - value : value };
  }

  function verdictOn(index: number, position: Position): MancalaVerdict {
    const played = pits[index]!;
    const { value: found, best, pits: values, proven, line } = analyses[index]!;
    const isOpening = index < opening;
    const worth = isOpening ? openingWorth(index) : values[played]!;
    const value = isOpening && (best === played || worth > found) ? worth : found;
    const loss = Math.max(0, value - worth);
    const seat = SIDES.indexOf(isOpening && swapped ? opponentOf(position.turn) : position.turn);
    const [from, to] = [prospectOf(value), prospectOf(value - loss)];
    const swing = proven && from !== to ? { from, to } : undefined;
    const forSouth = (lead: number): number => (seat === 0 ? lead : 0 - lead);
    const playedLine = [played, ...(analyses[index + 1]?.line ?? [])];
    return {
      game: 'mancala',
      index,
      seat,
      side: position.turn,
      isOpening,
      choice: choiceAt(index, position),
      played,
      best: loss === 0 ? played : best,
      loss,
      penalty: loss / HALVING_STONES,
      grade: legalPits(position).length === 1 ? 'forced' : gradeOf(loss, swing),
      before: forSouth(value),
      after: forSouth(value - loss),
      importance:
        loss + RESULT_IMPORTANCE * (swing ? Math.sign(value) - Math.sign(value - loss) : 0),
      isProvisional: !proven,
      value,
      swing,
      reason:
        loss > 0 && !isOpening
          ? reasonFor(turnsOf(position, playedLine, rules), turnsOf(position, line, rules))
          : undefined,
    };
  }

  return {
    // Late positions go first: they are the quickest, and their proofs shorten the earlier ones'.
    async *run({ effort, signal }) {
      if (pits.length === 0) return;
      for (const { appraise, isSpent } of budget.passes(effort)) {
        for (let index = pits.length; index >= 0 && !isSpent?.(); index--) {
          const position = frameAt(timeline, index).state;
          if (isOver(position) || analyses[index]?.proven) continue;
          const analysis = await appraise(position, pits[index], signal, index < opening);
          signal.throwIfAborted();
          analyses[index] = analysis;
          if (index < pits.length) yield [verdictOn(index, position)];
        }
      }
    },
    async retry(verdict, move, signal) {
      let { value, isProvisional } = verdict;
      let loss = move === verdict.played ? verdict.loss : 0;
      if (move !== verdict.best && move !== verdict.played) {
        const position = frameAt(timeline, verdict.index).state;
        const analysis = await budget.secondTry(position, move, signal, verdict.isOpening);
        [value, isProvisional] = [analysis.value, !analysis.proven];
        loss = value - analysis.pits[move]!;
      }
      return { verdict, move, isRight: loss <= 0, value, loss, isProvisional };
    },
  };
}
