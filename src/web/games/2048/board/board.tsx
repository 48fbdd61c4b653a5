// The 2048 board: an accessible grid whose tiles move as a move's events say.
import type { ComponentChildren, VNode } from 'preact';
import * as say from '../../../../messages/compiled/board-2048.js';
import type { Event2048 } from '../../../../games/2048/rules/game.js';
import type { Cell, Grid } from '../../../../games/2048/rules/grid.js';
import type { Direction } from '../../../../games/2048/rules/tilt.js';
import { Icon } from '../../../ui/icon.js';
import { takeKeysBack } from '../../../ui/keys.js';
import { preventCoasting } from '../../../ui/repeat-guard.js';
import { moveFocusInGrid, useSwipe } from './input.js';
import { TileLayer } from './tile-layer.js';
import './board.css';

export interface CellMark {
  readonly at: Cell;
  readonly kind: 'good' | 'bad' | 'noted';
  readonly label: string;
}

interface BoardProps {
  grid: Grid;
  label?: string;
  describedBy?: string;
  /** How the tiles came to be where they are. They move again whenever `step` changes. */
  events?: readonly Event2048[];
  step?: string | number;
  /** How long a slide takes at normal speed. */
  slideMs?: number;
  marks?: readonly CellMark[];
  arrow?: Direction | null | undefined;
  /** A second arrow, for the tilt that a player chose. */
  played?: { direction: Direction; isError: boolean } | undefined;
  onSwipe?: (direction: Direction) => void;
  /** Makes the cells respond to a tap, Enter and Space. */
  onCell?: (cell: Cell) => void;
  /** Shown over the board. */
  children?: ComponentChildren;
}

/** What is read out. Its number is never laid out: the tile that is seen lies in the layer above. */
function cellOf(value: number, col: number, mark?: CellMark, onClick?: () => void): VNode {
  const cell = value ? String(value) : say.empty;
  return (
    <div
      key={col}
      role="gridcell"
      tabIndex={-1}
      class={`cell ${mark?.kind ?? ''}`}
      aria-label={mark ? say.markedCell({ cell, mark: mark.label }) : cell}
      onClick={onClick}
    >
      <span hidden>{value || ''}</span>
    </div>
  );
}

/** Always the same node for a value in a column, so that a redraw skips the cells that did not change. */
const plainCells = new Map<string, VNode>();

/** The largest square that fits its parent, which must have a height of its own. */
export function Board2048(props: BoardProps): VNode {
  const { grid, events = [], step = 0, marks = [], arrow, played, onCell } = props;
  const size = grid.length;
  const swipe = useSwipe(props.onSwipe);

  const cellAt = (value: number, row: number, col: number): VNode => {
    const mark = marks.find(({ at }) => at.row === row && at.col === col);
    if (mark || onCell) return cellOf(value, col, mark, onCell && (() => onCell({ row, col })));
    const key = `${value} ${col}`;
    if (!plainCells.has(key)) plainCells.set(key, cellOf(value, col));
    return plainCells.get(key)!;
  };

  return (
    <div class="board-2048-space">
      <div class="board-2048" style={{ '--size': size }}>
        <div
          role="grid"
          tabIndex={0}
          class={`${props.onSwipe ? 'swipes' : ''} ${onCell ? 'editable' : ''}`}
          aria-label={props.label ?? say.board}
          aria-describedby={props.describedBy}
          aria-readonly={!onCell}
          onKeyDown={(event) => moveFocusInGrid(event, size, onCell)}
          // A click must not focus a cell, where the arrow keys would read instead of tilt.
          onMouseDown={onCell ? undefined : takeKeysBack}
          onTouchMove={props.onSwipe && preventCoasting}
          {...swipe}
        >
          {grid.map((tiles, row) => (
            <div key={row} role="row">
              {tiles.map((value, col) => cellAt(value, row, col))}
            </div>
          ))}
        </div>
        <TileLayer
          key={size}
          grid={grid}
          events={events}
          step={step}
          slideMs={props.slideMs ?? 100}
        />
        {arrow && (
          <span class={`board-arrow ${arrow}`}>
            <Icon name={arrow} />
          </span>
        )}
        {played && (
          <span class={`board-arrow played ${played.isError ? 'bad' : ''} ${played.direction}`}>
            <Icon name={played.direction} />
          </span>
        )}
        {props.children}
      </div>
    </div>
  );
}
