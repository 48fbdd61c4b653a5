// Reviews a 2048 game with the engine, telling what each tilt cost apart from what each spawn did.
import { unwrap } from '../../core/result.js';
import {
  hasNetwork,
  type Advice,
  type Engine2048,
  type Judgement,
  type PlayedMove,
} from '../../engines/2048/service.js';
import type { State2048, Timeline2048 } from '../../games/2048/game.js';
import type { Direction } from '../../games/2048/tilt.js';
import { commentOnSpawn, commentOnTilt } from './2048-comment.js';
import type { Grade, Verdict } from './verdict.js';

// A loss counts as a share of what the best move was still worth.
const HALVING_SHARE = 0.005;
const GRADE_SHARES: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.15],
  ['mistake', 0.05],
  ['inaccuracy', 0.02],
];
/** Searches of different depths disagree by about this much, so such moves are equally good. */
const EQUAL_SHARE = 0.005;
const UNLUCKY_SHARE = 0.1;
/** On a board that is lost anyway, a few points are not a large share. */
const LEAST_STAKE = 1000;

const DEEP_REVIEW_MOVES = 5000;
const BATCH_MOVES = 50;

/** The judgement of one tilt. Standings are the score so far plus the points still expected. */
export interface Verdict2048 extends Verdict<Direction> {
  /** Only the network's values are points; the heuristic's are a rule of thumb. */
  readonly source: Advice['source'];
  /** What the spawn added to the expected score, against the mean of all spawns. */
  readonly luck: number;
  /** A sentence about the spawn, if it was a bad one. */
  readonly badSpawn?: string;
  /** The tilts that are as good as the best. */
  readonly equals: readonly Direction[];
}

/** How many of the player's moves the review looks ahead. It follows from the game alone. */
export function reviewDepth({ start, moves }: Timeline2048): number {
  return hasNetwork(start.grid.length) && moves.length <= DEEP_REVIEW_MOVES ? 3 : 2;
}

function verdictOn(
  index: number,
  score: number,
  move: PlayedMove,
  { moves, source, luck, ...judgement }: Judgement,
): Verdict2048 {
  const played = move.direction;
  const value = moves[judgement.best!]!;
  const loss = Math.round(value - moves[played]!);
  const best = loss === 0 ? played : judgement.best!;
  const stake = Math.max(LEAST_STAKE, value);
  const share = loss / stake;
  const directions = Object.keys(moves) as Direction[];
  const lossGrade = GRADE_SHARES.find(([, least]) => share >= least)?.[0];
  const grade = directions.length === 1 ? 'forced' : (lossGrade ?? (loss === 0 ? 'best' : 'good'));
  const isUnlucky = -luck >= UNLUCKY_SHARE * Math.max(LEAST_STAKE, value - loss);
  return {
    index,
    seat: 0,
    played,
    best,
    loss,
    penalty: share / HALVING_SHARE,
    grade,
    before: score + value,
    after: score + value - loss,
    importance: source === 'network' ? loss : share,
    comment: commentOnTilt({ grid: move.grid, played, best, grade, loss, share, source }),
    source,
    luck: Math.round(luck),
    ...(isUnlucky && { badSpawn: commentOnSpawn(move.spawn, -luck, source) }),
    equals: directions.filter((each) => value - moves[each]! <= EQUAL_SHARE * stake),
  };
}

/** The verdicts on a game's moves so far. */
export class Review2048 {
  /** By move. */
  readonly verdicts: Verdict2048[] = [];
  /** Why the heuristic stood in for the network, if it did. */
  note: string | undefined;
  private state: State2048;

  constructor(private readonly timeline: Timeline2048) {
    this.state = timeline.start;
  }

  /** Starts over if the verdicts are another source's, because the two scales do not mix. */
  keepOnly(source: Advice['source']): void {
    if (this.verdicts.every((verdict) => verdict.source === source)) return;
    this.verdicts.length = 0;
    this.note = undefined;
    this.state = this.timeline.start;
  }

  /** Judges the moves that have no verdict yet, first to last, and yields after each batch. */
  async *pass(
    engine: Pick<Engine2048, 'judge'>,
    signal?: AbortSignal,
  ): AsyncGenerator<Verdict2048[]> {
    const { game, moves } = this.timeline;
    while (this.verdicts.length < moves.length) {
      const first = this.verdicts.length;
      let { state } = this;
      const batch = Array.from(moves.slice(first, first + BATCH_MOVES), (letter) => {
        const { grid, score } = state;
        const direction = game.moveOf(letter)!;
        const step = unwrap(game.play(state, direction));
        const spawn = step.events.find((event) => event.type === 'spawned')!;
        state = step.state;
        return { score, move: { grid, direction, spawn } };
      });
      const played = batch.map(({ move }) => move);
      const judgements = await engine.judge(played, reviewDepth(this.timeline), signal);
      signal?.throwIfAborted();
      const verdicts = batch.map(({ score, move }, at) =>
        verdictOn(first + at, score, move, judgements[at]!),
      );
      this.note ??= judgements.find(({ note }) => note)?.note;
      this.verdicts.push(...verdicts);
      this.state = state;
      yield verdicts;
    }
  }
}
