// A 2048 board in play: its keys, the slide of its latest move, and a panel beside it.
import { formatNumber } from '../../../messages/format.js';
import type { Event2048 } from '../../../games/2048/rules/game.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import type { Space } from '../../terminal/screen.js';
import { centred, padded, paint, STYLES, widthOf } from '../../terminal/style.js';
import { command, type Command, type Ui } from '../../terminal/ui.js';
import { drawGrid } from './board.js';
import * as legends from '../../../messages/compiled/terminal-keys.js';

export const PANEL_WIDTH = 17;
const PANEL_HEIGHT = 13;
const GAP = 3;
const SLIDE_MS = 100;

/** They are known, but not listed, once the game has ended. */
export function moveCommands(areListed: boolean, isPlain: boolean): Command[] {
  const moves = Object.entries({ up: 'w', left: 'a', down: 's', right: 'd' }).map(([name, key]) =>
    command(name, `${key} ${name}`, areListed && isPlain ? name : ''),
  );
  const legend = { name: 'move', keys: [], legend: ['←↑→↓', legends.moveKeys] as const };
  return areListed && !isPlain ? [legend, ...moves] : moves;
}

export function figureLine(label: string, value: number | string): string {
  const figure = (typeof value === 'number' ? formatNumber(value) : value).padStart(
    PANEL_WIDTH - label.length,
  );
  return paint(label, STYLES.faint) + paint(figure, STYLES.strong);
}

export class SlidingBoard {
  private lastMove: { events: readonly Event2048[]; at: number } | null = null;

  constructor(private readonly ui: Ui) {}

  /** Slides the tiles of a move; no events leave them at rest. */
  animate(events: readonly Event2048[]): void {
    this.lastMove = events.length > 0 ? { events, at: performance.now() } : null;
  }

  draw(space: Space, grid: Grid, panel: readonly string[]): string[] {
    const progress = this.lastMove ? (performance.now() - this.lastMove.at) / SLIDE_MS : 1;
    const slide = progress < 1 ? { events: this.lastMove!.events, progress } : undefined;
    if (slide) this.ui.refresh();
    const board = drawGrid(grid, { ...space, width: space.width - PANEL_WIDTH - GAP }, slide);
    const indent = widthOf(board[0]!) + GAP;
    // The panel's room is always taken, so that the board stays put when more appears there.
    const height = Math.max(board.length, Math.min(PANEL_HEIGHT, space.height));
    const lines = Array.from({ length: height }, (_, row) =>
      padded(padded(board[row] ?? '', indent) + (panel[row] ?? ''), indent + PANEL_WIDTH),
    );
    return centred(lines, space.width);
  }
}
