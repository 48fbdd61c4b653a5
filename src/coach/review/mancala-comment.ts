// The sentence about a Mancala move, from comparing the engine's line after it with the best line.
import { unwrap } from '../../core/result.js';
import { counted } from '../../core/text.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import { opponentOf, ownerOf, isStore, type Position } from '../../games/mancala/position.js';
import { describeValue } from '../../games/mancala/value-text.js';
import type { MancalaEvent } from '../../games/mancala/sow.js';

/** What is known about a move. Each line starts with its own pit; the rest is best play. */
export interface SowingFacts {
  readonly position: Position;
  /** The best pit's value. */
  readonly value: number;
  readonly loss: number;
  readonly proven: boolean;
  readonly isForced: boolean;
  readonly bestLine: readonly number[];
  readonly playedLine: readonly number[];
}

/** The events of a line, turn by turn. The mover has the even turns. */
type Turns = readonly (readonly MancalaEvent[])[];

/** A difference between the two lines, weighed roughly in stones. */
interface Reason {
  readonly weight: number;
  readonly text: string;
}

/** A steal that is further off explains less than one in the reply. */
const LATER_WEIGHT = 0.6;

/** A difference of one stone explains nothing. */
const SLIGHTEST_REASON = 1.25;

function turnsOf(game: MancalaTimeline['game'], start: Position, line: readonly number[]): Turns {
  const turns: MancalaEvent[][] = [[]];
  let position = start;
  for (const pit of line) {
    const { state, events } = unwrap(game.play(position, pit));
    turns.at(-1)!.push(...events);
    if (state.turn !== position.turn) turns.push([]);
    position = state;
  }
  return turns;
}

/** The most stones that one steal takes from the other side. */
function stolenIn(turn: readonly MancalaEvent[] = []): number {
  return Math.max(0, ...turn.map((event) => (event.type === 'stole' ? event.count - 1 : 0)));
}

function bonusesIn(turn: readonly MancalaEvent[] = []): number {
  return turn.filter(({ type }) => type === 'bonus').length;
}

function bonusTurns(count: number): string {
  return count === 1 ? 'a bonus turn' : `a run of ${count} bonus turns`;
}

function reasonsFor({ turn: mover }: Position, played: Turns, best: Turns): Reason[] {
  const opponent = opponentOf(mover);
  const sum = (turns: Turns, count: (event: MancalaEvent) => number): number =>
    turns.flat().reduce((total, event) => total + count(event), 0);
  const stored = (turns: Turns, side = mover): number => {
    const turn = turns[side === mover ? 0 : 1] ?? [];
    return sum([turn], (event) => Number(event.type === 'sown' && isStore(event.hole)));
  };
  const passed = (turns: Turns): number =>
    sum(turns.slice(0, 1), (event) =>
      Number(event.type === 'sown' && ownerOf(event.hole) === opponent),
    );
  const sweptAway = (turns: Turns): number =>
    sum(turns, (event) => (event.type === 'swept' && event.to === opponent ? event.count : 0));
  const sweptHome = (turns: Turns): number =>
    sum(turns, (event) => (event.type === 'swept' && event.to === mover ? event.count : 0));
  const hasEnded = (turns: Turns): boolean => turns.flat().some(({ type }) => type === 'over');
  const areWhole = hasEnded(played) && hasEnded(best);
  // The earliest of equally heavy reasons is given.
  return [
    {
      weight: 2 * (stolenIn(played[1]) - stolenIn(best[1])),
      text: `left ${counted(stolenIn(played[1]), 'stone')} open to a steal`,
    },
    {
      weight: 2 * (stolenIn(best[0]) - stolenIn(played[0])),
      text: `missed a steal of ${counted(stolenIn(best[0]), 'stone')}`,
    },
    {
      weight: 2 * (bonusesIn(best[0]) - bonusesIn(played[0])),
      text: `missed ${bonusTurns(bonusesIn(best[0]))}`,
    },
    {
      weight: best[1]?.length ? 1.5 * (bonusesIn(played[1]) - bonusesIn(best[1])) : 0,
      text: `gave the opponent ${bonusTurns(bonusesIn(played[1]))}`,
    },
    {
      weight: 2 * LATER_WEIGHT * (stolenIn(played[3]) - stolenIn(best[3])),
      text: `allowed a steal of ${counted(stolenIn(played[3]), 'stone')} a turn later`,
    },
    {
      weight: 2 * LATER_WEIGHT * (stolenIn(best[2]) - stolenIn(played[2])),
      text: `missed the chance to set up a steal of ${counted(stolenIn(best[2]), 'stone')}`,
    },
    {
      weight: areWhole ? sweptAway(played) - sweptAway(best) : 0,
      text: `let the opponent have the last ${counted(sweptAway(played), 'stone')}`,
    },
    {
      weight: areWhole ? sweptHome(best) - sweptHome(played) : 0,
      text: `missed an ending that keeps the last ${counted(sweptHome(best), 'stone')}`,
    },
    {
      weight: stored(best) - stored(played),
      text: `stored ${counted(stored(best) - stored(played), 'stone')} fewer this turn`,
    },
    {
      weight: best[1]?.length ? stored(played, opponent) - stored(best, opponent) : 0,
      text: `let the opponent store ${counted(stored(played, opponent), 'stone')} in reply`,
    },
    {
      weight: (passed(played) - passed(best)) / 2,
      text: `passed ${counted(passed(played), 'stone')} to the other side`,
    },
  ];
}

/** Such as "Pit 2 left 7 stones open to a steal; pit 5 wins by 4." */
export function commentOnSowing(game: MancalaTimeline['game'], facts: SowingFacts): string {
  const { position, value, loss, proven, playedLine, bestLine } = facts;
  const pit = `Pit ${playedLine[0]}`;
  const outcome = describeValue(value, proven);
  if (facts.isForced) return `${pit} was the only move.`;
  if (loss === 0)
    return proven ? `${pit} was best, and ${outcome}.` : `${pit} looks best: ${outcome}.`;
  const turns = (line: readonly number[]): Turns => turnsOf(game, position, line);
  const fallback = {
    weight: SLIGHTEST_REASON,
    text: `gave up ${counted(loss, 'stone')} in the long run`,
  };
  const [reason] = [...reasonsFor(position, turns(playedLine), turns(bestLine)), fallback].sort(
    (a, b) => b.weight - a.weight,
  );
  const better = proven ? outcome.replace('loses by', 'loses by only') : `looks ${outcome}`;
  return `${pit} ${reason!.text}; pit ${bestLine[0]} ${better}.`;
}
