// One sitting at a drill: its game, how it stands, and the verdict on its last move.
import { unwrap } from '../../core/result.js';
import type { Timeline2048 } from '../../games/2048/game.js';
import { frameAt } from '../../core/timeline.js';
import { isGameOver, maxTile } from '../../games/2048/grid.js';
import { playedMoves } from '../../games/2048/played-moves.js';
import { record2048, replay2048 } from '../../games/2048/record.js';
import { tilt } from '../../games/2048/tilt.js';
import { judgeMoves, type JudgingEngine, type Verdict2048 } from '../review/2048/judge.js';
import { isCornered } from '../review/2048/corner.js';
import { WORDING_2048 } from '../review/2048/wording.js';
import { isError } from '../review/verdict.js';
import type { Drill } from './training.js';

/** Below this the engine copes with any tilt, so its favourite teaches nothing. */
const CALM_RISK = 0.01;

export function beginDrill({ grid }: Pick<Drill, 'grid'>, seed: string): Timeline2048 {
  return unwrap(replay2048({ ...record2048(grid.length, seed), start: { grid } }));
}

export function phaseOfDrill(
  { goal }: Pick<Drill, 'goal'>,
  { state: { grid } }: Timeline2048,
): 'open' | 'reached' | 'lost' {
  if (maxTile(grid) >= goal) return 'reached';
  return isGameOver(grid) ? 'lost' : 'open';
}

export async function judgeLastMove(
  timeline: Timeline2048,
  engine: JudgingEngine,
  signal?: AbortSignal,
): Promise<Verdict2048> {
  const index = timeline.moves.length - 1;
  await engine.load(timeline.state.grid.length);
  const [verdict] = await judgeMoves([...playedMoves(timeline, index)], index, engine, signal);
  return verdict!;
}

/** `timeline` holds the verdict's move, played or taken back. */
export function feedbackOn(
  { advice }: Drill,
  verdict: Verdict2048,
  timeline: Timeline2048,
): string {
  const { played, index, after } = verdict;
  if (isError(verdict) || after >= CALM_RISK) return WORDING_2048.comment(verdict);
  const { grid } = frameAt(timeline, index).state;
  return isCornered(grid) && !isCornered(tilt(grid, played).grid)
    ? `Tilting ${played} took your largest tile out of its corner. The engine would cope, but try Undo.`
    : `Tilting ${played} was safe. ${advice}`;
}

/** Rounded down, so that 100 means that it never failed. */
export function describeEngineRate({ engineRate }: Drill): string {
  return `The engine gets there ${Math.floor(100 * engineRate + 1e-9)} times in 100.`;
}
