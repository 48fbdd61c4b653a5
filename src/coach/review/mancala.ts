// Reviews a Mancala game with the solver, from the last move to the first.
import { unwrap } from '../../core/result.js';
import type { Analysis } from '../../engines/mancala/service.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import { isOver, legalPits, SIDES, type Position } from '../../games/mancala/position.js';
import { commentOnSowing } from './mancala-comment.js';
import type { Grade, Verdict } from './verdict.js';

/** A mean loss of this many stones a move halves the accuracy. */
const HALVING_STONES = 3;
const MISTAKE_STONES = 4;
const BLUNDER_STONES = 8;
/** A move that changes the result matters more than any number of stones. */
const RESULT_IMPORTANCE = 1000;

/** How a game ends for one player. */
export type Outcome = 'win' | 'draw' | 'loss';

/** The judgement of one sowing. Losses are in stones, and standings are South's final lead. */
export interface MancalaVerdict extends Verdict<number> {
  /** False when the values behind the loss are estimates. */
  readonly proven: boolean;
  /** The value of the best pit, for the mover. */
  readonly value: number;
  /** Set when the move is proven to change the result of perfect play. */
  readonly swing?: { readonly from: Outcome; readonly to: Outcome };
}

/** Finds a position's value and one best pit, and the value of `played` if it is given. */
export type Appraise = (position: Position, played?: number) => Promise<Analysis>;

function outcomeOf(value: number): Outcome {
  if (value === 0) return 'draw';
  return value > 0 ? 'win' : 'loss';
}

function gradeOf(loss: number, swing: MancalaVerdict['swing']): Grade {
  if (loss === 0) return 'best';
  if (loss >= BLUNDER_STONES || (swing?.from === 'win' && swing.to === 'loss')) return 'blunder';
  return loss >= MISTAKE_STONES || swing ? 'mistake' : 'inaccuracy';
}

/** The analyses of a game's positions so far, and the verdicts that follow from them. */
export class MancalaReview {
  /** By move. */
  readonly verdicts: (MancalaVerdict | undefined)[];
  private readonly pits: readonly number[];
  private readonly positions: Position[];
  private readonly analyses: (Analysis | undefined)[] = [];

  constructor(private readonly timeline: MancalaTimeline) {
    this.pits = [...timeline.moves].map(Number);
    this.verdicts = this.pits.map(() => undefined);
    this.positions = [timeline.start];
    for (const pit of this.pits)
      this.positions.push(unwrap(timeline.game.play(this.positions.at(-1)!, pit)).state);
  }

  /**
   * Appraises every position that is not proven yet, and yields after each verdict. Late positions
   * go first: they are the quickest, and their proofs shorten those of the earlier ones.
   */
  async *pass(appraise: Appraise): AsyncGenerator<MancalaVerdict> {
    if (this.pits.length === 0) return;
    for (let index = this.positions.length - 1; index >= 0; index--) {
      const position = this.positions[index]!;
      if (isOver(position) || this.analyses[index]?.proven) continue;
      this.analyses[index] = await appraise(position, this.pits[index]);
      if (index < this.pits.length) yield (this.verdicts[index] = this.verdictOn(index));
    }
  }

  private verdictOn(index: number): MancalaVerdict {
    const position = this.positions[index]!;
    const played = this.pits[index]!;
    const { value, best, pits, proven, line } = this.analyses[index]!;
    const loss = Math.max(0, value - pits[played]!);
    const [from, to] = [outcomeOf(value), outcomeOf(value - loss)];
    const swing = proven && from !== to ? { from, to } : undefined;
    const isForced = legalPits(position).length === 1;
    const forSouth = (lead: number): number => (position.turn === 'south' ? lead : 0 - lead);
    const playedLine = [played, ...(this.analyses[index + 1]?.line ?? [])];
    const facts = { position, value, loss, proven, isForced, bestLine: line, playedLine };
    return {
      index,
      seat: SIDES.indexOf(position.turn),
      played,
      best: loss === 0 ? played : best,
      loss,
      penalty: loss / HALVING_STONES,
      grade: isForced ? 'forced' : gradeOf(loss, swing),
      before: forSouth(value),
      after: forSouth(value - loss),
      importance:
        loss + RESULT_IMPORTANCE * (swing ? Math.sign(value) - Math.sign(value - loss) : 0),
      comment: commentOnSowing(this.timeline.game, facts),
      proven,
      value,
      ...(swing && { swing }),
    };
  }
}
