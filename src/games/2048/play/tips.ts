// What a first game of 2048 teaches, and at which move.
import type { Timeline2048 } from '../rules/game.js';
import { maxTile, type Cell } from '../rules/grid.js';

export type TipTopic = 'move' | 'merge' | 'corner';

export type Tip =
  /** Before the first tilt, and just after it. */
  | { readonly kind: 'tilt' | 'spawn' }
  | { readonly kind: 'merge' | 'corner' | 'inCorner'; readonly tile: number; readonly at: Cell };

/** From here on, where the largest tile lies begins to matter. */
const CORNER_TILE = 32;
/** Whoever has made this tile needs no teaching. */
const EXPERT_TILE = 256;

/** What a player knows once the tip has shown. The first tip stays until it is obeyed. */
export const TOPICS_TAUGHT: Record<Tip['kind'], readonly TipTopic[]> = {
  tilt: [],
  spawn: ['move'],
  merge: ['move', 'merge'],
  corner: ['corner'],
  inCorner: ['corner'],
};

/** What the latest move, or the start of the game, gives the chance to teach. */
export function tipFor(
  { state: { grid }, events, moves }: Pick<Timeline2048, 'state' | 'events' | 'moves'>,
  isKnown: (topic: TipTopic) => boolean,
): Tip | undefined {
  const largest = maxTile(grid);
  if (largest >= EXPERT_TILE) return undefined;
  if (moves === '') return isKnown('move') ? undefined : { kind: 'tilt' };
  const [merge] = events
    .flatMap((event) => (event.type === 'merged' ? [{ tile: event.value, at: event.to }] : []))
    .sort((a, b) => b.tile - a.tile);
  if (merge && !isKnown('merge')) return { kind: 'merge', ...merge };
  if (!isKnown('move')) return { kind: 'spawn' };
  if (merge?.tile !== largest || largest < CORNER_TILE || isKnown('corner')) return undefined;
  const isAtEdge = (line: number): boolean => line === 0 || line === grid.length - 1;
  return {
    kind: isAtEdge(merge.at.row) && isAtEdge(merge.at.col) ? 'inCorner' : 'corner',
    ...merge,
  };
}
