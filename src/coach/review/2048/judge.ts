// Judges a 2048 game with the engine, telling what each tilt cost apart from what each spawn did.
import { unwrap } from '../../../core/result.js';
import { frameAt } from '../../../core/timeline.js';
import {
  hasNetwork,
  type Advice,
  type Engine2048,
  type Judgement,
  type PlayedMove,
} from '../../../engines/2048/service.js';
import type { Timeline2048 } from '../../../games/2048/game.js';
import type { Record2048 } from '../../../games/2048/record.js';
import type { Direction } from '../../../games/2048/tilt.js';
import type { Judge, Subject } from '../judge.js';
import { judged, type Grade, type Verdict } from '../verdict.js';
import { reasonFor, type TiltReason } from './reason.js';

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

export type Subject2048 = Subject<Record2048, Timeline2048>;
export type JudgingEngine = Pick<Engine2048, 'load' | 'judge'>;

/** Standings are the score so far plus the points still expected. */
export interface Verdict2048 extends Verdict<Direction> {
  readonly game: '2048';
  /** Only the network's values are points; the heuristic's are a rule of thumb. */
  readonly source: Advice['source'];
  /** The loss, as a share of the best tilt's value. */
  readonly share: number;
  readonly reason: TiltReason | undefined;
  readonly spawn: PlayedMove['spawn'];
  /** What the spawn added to the expected score, against the mean of all spawns. */
  readonly luck: number;
  /** The tilts that are as good as the best. */
  readonly equals: readonly Direction[];
}

function verdictOn(
  index: number,
  score: number,
  move: PlayedMove,
  { moves, source, luck, note, ...judgement }: Judgement,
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
    game: '2048',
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
    isProvisional: false,
    badLuck: isUnlucky ? -luck : undefined,
    note,
    source,
    share,
    reason: lossGrade && reasonFor(move.grid, played, best),
    spawn: move.spawn,
    luck: Math.round(luck),
    equals: directions.filter((each) => value - moves[each]! <= EQUAL_SHARE * stake),
  };
}

export function judge2048({ timeline }: Subject2048, engine: JudgingEngine): Judge<Verdict2048> {
  const { game, start, moves } = timeline;
  const size = start.grid.length;
  const depth = hasNetwork(size) && moves.length <= DEEP_REVIEW_MOVES ? 3 : 2;
  return {
    async *run({ signal, verdicts, discardVerdicts }) {
      const source = (await engine.load(size)) ? 'network' : 'heuristic';
      signal.throwIfAborted();
      // The two sources' scales do not mix.
      if (verdicts.some((verdict) => verdict && verdict.source !== source)) discardVerdicts();
      const done = judged(verdicts).length;
      let { state } = frameAt(timeline, done);
      for (let first = done; first < moves.length; first += BATCH_MOVES) {
        const batch = Array.from(moves.slice(first, first + BATCH_MOVES), (letter) => {
          const { grid, score } = state;
          const direction = game.moveOf(letter)!;
          const step = unwrap(game.play(state, direction));
          const spawn = step.events.find((event) => event.type === 'spawned')!;
          state = step.state;
          return { score, move: { grid, direction, spawn } };
        });
        const played = batch.map(({ move }) => move);
        const judgements = await engine.judge(played, depth, signal);
        yield batch.map(({ score, move }, at) =>
          verdictOn(first + at, score, move, judgements[at]!),
        );
      }
    },
    retry: async (verdict, move) => ({ verdict, move, isRight: verdict.equals.includes(move) }),
  };
}
