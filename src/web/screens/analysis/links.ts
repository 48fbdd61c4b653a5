// Links to the analysis boards. They are stored in bookmarks, so their shape carries a version.
import type { Grid } from '../../../games/2048/grid.js';
import { formatPosition } from '../../../games/mancala/notation.js';
import type { Position } from '../../../games/mancala/position.js';
import type { Rules } from '../../../games/mancala/rules.js';

/** The 2048 analysis board on a grid: `#/2048/analysis?v=1&grid=2.0_0.4`. */
export function analysisLink2048(grid: Grid): string {
  return `#/2048/analysis?v=1&grid=${grid.map((row) => row.join('.')).join('_')}`;
}

/** The Mancala analysis board on a position. */
export function mancalaAnalysisLink(
  position: Position,
  { mode, emptyCapture, leftovers }: Rules,
): string {
  const params = new URLSearchParams({
    v: '1',
    position: formatPosition(position),
    mode,
    leftovers,
  });
  if (emptyCapture) params.set('empty-capture', 'yes');
  return `#/mancala/analysis?${params.toString()}`;
}
