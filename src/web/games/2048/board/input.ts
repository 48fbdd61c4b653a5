// Turning keys and swipes into tilts, and reading the grid cell by cell.
import { useRef } from 'preact/hooks';
import { cellAt, type Cell } from '../../../../games/2048/rules/grid.js';
import type { Direction } from '../../../../games/2048/rules/tilt.js';
import { hasModifier, keyNameOf } from '../../../ui/keys.js';

const ARROWS: Record<string, Direction> = {
  ArrowLeft: 'left',
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
};
/** By position on the keyboard, so that Caps Lock and other layouts make no difference. */
const LETTERS: Record<string, Direction> = {
  KeyA: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
};
/** By the letter typed, as in vim itself. */
const VIM_LETTERS: Record<string, Direction> = { h: 'left', j: 'down', k: 'up', l: 'right' };
const STEPS: Record<Direction, Cell> = {
  left: { row: 0, col: -1 },
  up: { row: -1, col: 0 },
  right: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
};
const SWIPE_PIXELS = 24;

/** The arrows and W A S D tilt, and with `vim` so do H J K L. */
export function directionOfKey(event: KeyboardEvent, { vim = false } = {}): Direction | undefined {
  if (hasModifier(event)) return undefined;
  return (
    ARROWS[event.key] ?? (vim ? VIM_LETTERS[keyNameOf(event)] : undefined) ?? LETTERS[event.code]
  );
}

/** Enter steps into the grid, where the arrows move from cell to cell; Escape steps out. */
export function moveFocusInGrid(
  event: KeyboardEvent,
  size: number,
  onCell?: (cell: Cell) => void,
): void {
  if (hasModifier(event)) return;
  const grid = event.currentTarget as HTMLElement;
  const cells = [...grid.querySelectorAll<HTMLElement>('[role=gridcell]')];
  const index = cells.indexOf(event.target as HTMLElement);
  const here = cellAt(index, size);
  const direction = ARROWS[event.key];
  const within = (line: number): number => Math.max(0, Math.min(size - 1, line));

  if (index < 0) {
    if (event.key !== 'Enter' && !(onCell && direction)) return;
    cells[0]?.focus();
  } else if (direction) {
    cells[
      within(here.row + STEPS[direction].row) * size + within(here.col + STEPS[direction].col)
    ]?.focus();
  } else if (event.key === 'Escape') {
    grid.focus();
  } else if (onCell && (event.key === 'Enter' || event.key === ' ')) {
    onCell(here);
  } else {
    return;
  }
  event.preventDefault();
}

type PointerHandlers = Partial<
  Record<
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
    (event: PointerEvent) => void
  > & { onClickCapture: (event: MouseEvent) => void }
>;

/** Handlers that report one swipe a gesture, as soon as its direction is clear. */
export function useSwipe(onSwipe?: (direction: Direction) => void): PointerHandlers {
  const origin = useRef<PointerEvent | null>(null);
  const hasSwiped = useRef(false);
  if (!onSwipe) return {};
  const forget = (): void => void (origin.current = null);
  return {
    onPointerDown(event) {
      hasSwiped.current = false;
      if (event.isPrimary && event.button === 0) origin.current = event;
    },
    onPointerMove(event) {
      if (origin.current?.pointerId !== event.pointerId) return;
      // The mouse was released outside the board.
      if (event.pointerType === 'mouse' && event.buttons === 0) return forget();
      const across = event.clientX - origin.current.clientX;
      const down = event.clientY - origin.current.clientY;
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      forget();
      hasSwiped.current = true;
      if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
      else onSwipe(down > 0 ? 'down' : 'up');
    },
    // A mouse that swipes within one cell also clicks it.
    onClickCapture(event) {
      if (hasSwiped.current && event.detail > 0) event.stopPropagation();
    },
    onPointerUp: forget,
    onPointerCancel: forget,
  };
}
