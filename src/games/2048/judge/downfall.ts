// How a 2048 game was lost: by play or by luck, and on which move.
import type { Timeline2048 } from '../rules/game.js';
import { isGameOver } from '../rules/grid.js';
import { isError, type Verdict } from '../../../coach/review/verdict.js';

/** The downfall begins where the risk was last below this. */
const SAFE_RISK = 0.1;

export interface Downfall<Each extends Verdict> {
  /** `drift` means that no error or unlikely tile stands out: the risk grew through ordinary moves. */
  readonly cause: 'play' | 'luck' | 'drift';
  /** The move that did most harm, or whose new tile did. */
  readonly verdict: Each;
}

function most<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => measure(b) - measure(a))[0];
}

/** Undefined for a game that is unfinished, or ungraded. */
export function downfallOf<Each extends Verdict>(
  verdicts: readonly Each[],
  { state }: Timeline2048,
): Downfall<Each> | undefined {
  const last = verdicts.at(-1);
  if (!last || last.grade === 'ungraded' || !isGameOver(state.grid)) return undefined;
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
  if (Math.max(byPlay, byLuck) < (1 - fall[0]!.before) / 3)
    return { cause: 'drift', verdict: most(fall, bySpawn)! };
  return byPlay >= byLuck
    ? { cause: 'play', verdict: most(errors, ({ cost }) => cost)! }
    : { cause: 'luck', verdict: most(unlucky, bySpawn)! };
}
