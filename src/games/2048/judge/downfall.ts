// How a 2048 game was lost: by play or by luck, and on which move.
import { frameAt } from '../../../core/timeline.js';
import { chanceOfEnd, LONGEST_DEAD_END } from '../engine/outlook/dead-end.js';
import { ranksOf } from '../engine/rank-board.js';
import type { Timeline2048 } from '../rules/game.js';
import { isGameOver, type Grid } from '../rules/grid.js';
import { legalTilts, tilt, type Direction } from '../rules/tilt.js';
import { isError, type Verdict } from '../../../coach/review/verdict.js';

/** The downfall begins where the risk was last below this. */
const SAFE_RISK = 0.1;
/** A gamble is at least this many times as likely to get stuck as another tilt. */
const GAMBLE_RATIO = 2;

export interface Downfall<Each extends Verdict> {
  /**
   * A `gamble` is bad luck that another tilt was less open to. `drift` means that no error or
   * unlikely tile stands out: the risk grew through ordinary moves.
   */
  readonly cause: 'play' | 'gamble' | 'luck' | 'drift';
  /** The move that did most harm, or whose new tile did. */
  readonly verdict: Each;
}

function most<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => measure(b) - measure(a))[0];
}

/** Whether another tilt was less likely to be stuck at once, or within a few moves. */
function isGamble(grid: Grid, played: Direction): boolean {
  return [0, LONGEST_DEAD_END].some((moves) => {
    const endAfter = (way: Direction): number => chanceOfEnd(ranksOf(tilt(grid, way).grid), moves);
    const bound = endAfter(played) / GAMBLE_RATIO;
    return bound > 0 && legalTilts(grid).some((way) => endAfter(way) <= bound);
  });
}

/** Undefined for a game that is unfinished, or ungraded. */
export function downfallOf<Each extends Verdict<Direction>>(
  verdicts: readonly Each[],
  timeline: Timeline2048,
): Downfall<Each> | undefined {
  const last = verdicts.at(-1);
  if (!last || last.grade === 'ungraded' || !isGameOver(timeline.state.grid)) return undefined;
  const fall = verdicts.slice(
    Math.max(
      0,
      verdicts.findLastIndex(({ before }) => before < SAFE_RISK),
    ),
  );
  const bySpawn = ({ index, after }: Each): number => (verdicts[index + 1]?.before ?? 1) - after;
  const [errors, unlucky] = [fall.filter(isError), fall.filter(({ badLuck }) => badLuck)];
  const byPlay = errors.reduce((sum, { cost }) => sum + cost, 0);
  const byLuck = unlucky.reduce((sum, verdict) => sum + bySpawn(verdict), 0);
  // To be the cause, play or luck must explain a third of the rise in risk from safe to lost.
  if (Math.max(byPlay, byLuck) <= (1 - fall[0]!.before) / 3)
    return { cause: 'drift', verdict: most(fall, bySpawn)! };
  if (byPlay >= byLuck) return { cause: 'play', verdict: most(errors, ({ cost }) => cost)! };
  const verdict = most(unlucky, bySpawn)!;
  const { grid } = frameAt(timeline, verdict.index).state;
  return { cause: isGamble(grid, verdict.played) ? 'gamble' : 'luck', verdict };
}
