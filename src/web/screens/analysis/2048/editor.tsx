// Sets up a 2048 grid: one tap a cell, row by row.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  checkTyped,
  couldBeTile,
  moveCursor,
  PALETTE,
  placeValue,
  resized,
  typeTileDigit,
  type Entry2048,
} from '../../../../coach/analysis/2048-entry.js';
import { startFrame, type Frame2048 } from '../../../../coach/analysis/2048-line.js';
import { startLine, type Line } from '../../../../coach/analysis/line.js';
import { ok } from '../../../../core/result.js';
import { capitalised } from '../../../../core/text.js';
import {
  cellAt,
  emptyGrid,
  PLAYABLE_SIZES,
  type Cell,
  type Grid,
} from '../../../../games/2048/grid.js';
import { formatGrid } from '../../../../games/2048/notation.js';
import { describeCell } from '../../../../session/2048-narration.js';
import { Tile } from '../../../boards/2048/tile.js';
import { GameBoard2048 } from '../../../games/2048/board.js';
import { orRefuse } from '../../../games/refusal.js';
import { Button } from '../../../ui/button.js';
import { Select } from '../../../ui/fields.js';
import { announce } from '../../../ui/notices.js';
import { useEditorKeys } from '../editor-keys.js';
import { readPaste2048 } from '../../../../coach/analysis/read-link.js';
import { PasteDialog, usePaste } from '../paste.js';
import { Status } from '../../../parts/study.js';

interface EditorProps {
  grid: Grid;
  onEnter: (line: Line<Frame2048>) => void;
  onDone: (line: Line<Frame2048>) => void;
  onCancel: () => void;
}

function atFirstCell(grid: Grid): Entry2048 {
  return { grid, cell: { row: 0, col: 0 }, typed: '' };
}

function Palette({ onPick }: { onPick: (value: number) => void }): VNode {
  return (
    <div
      class="study-bar palette"
      role="group"
      aria-label="Tile in the marked cell"
      data-repeatable
    >
      {PALETTE.map((value) => (
        <button key={value} type="button" onClick={() => onPick(value)}>
          {value === 0 ? 'Empty' : <Tile value={value} />}
        </button>
      ))}
    </div>
  );
}

/** Nothing changes on the analysis board until Done. */
export function Editor2048({ onEnter, onDone, onCancel, ...first }: EditorProps): VNode {
  const [entry, setEntry] = useState(atFirstCell(first.grid));
  const [isPasting, setPasting] = useState(false);
  const { grid, cell } = entry;
  const size = grid.length;
  const moveTo = (to: Cell): void => setEntry({ grid, cell: to, typed: '' });
  const done = (): void => orRefuse(checkTyped(entry), () => onDone(startLine(startFrame(grid))));
  const type = (next: Entry2048): void => {
    setEntry(next);
    orRefuse(couldBeTile(next) ? ok(next) : checkTyped(next), () => {});
  };
  const pick = (value: number): void => {
    const next = placeValue(entry, value);
    announce(`${value || 'Empty'}. Now ${describeCell(next.cell)}.`);
    setEntry(next);
  };
  useLayoutEffect(() => onEnter(startLine(startFrame(grid))), [grid]);
  usePaste((text) => orRefuse(readPaste2048(text), onDone));
  const keys = useEditorKeys({
    places: '[role=gridcell]',
    cursor: cell.row * size + cell.col,
    onCursor: (index) => moveTo(cellAt(index, size)),
    onDigit: (digit) => type(typeTileDigit(entry, digit)),
    onNext: () => orRefuse(checkTyped(entry), () => setEntry(moveCursor(entry, 1))),
    onBack: () => type(moveCursor(entry, entry.typed ? 0 : -1)),
    onDone: done,
  });

  return (
    <div class="study-editor" {...keys}>
      <div class="study-panel">
        <Status title={capitalised(describeCell(cell))}>
          <p>{entry.typed ? `Typed: ${entry.typed}` : 'Pick each cell’s tile, row by row.'}</p>
        </Status>
        <Select
          label="Board size"
          hideLabel
          value={size}
          options={[...new Set([...PLAYABLE_SIZES, size])].map((rows) => [rows, `${rows}×${rows}`])}
          onChange={(rows) => setEntry(atFirstCell(resized(grid, rows)))}
        />
      </div>
      <GameBoard2048
        frame={{ state: entry, events: [] }}
        cellMarks={[{ at: cell, kind: 'good', label: 'being entered' }]}
        onCell={moveTo}
      />
      <Palette onPick={pick} />
      <div class="toolbar">
        <Button kind="primary" icon="check" onClick={done}>
          Done
        </Button>
        <Button icon="paste" onClick={() => setPasting(true)}>
          Paste
        </Button>
        <Button icon="trash" onClick={() => setEntry(atFirstCell(emptyGrid(size)))}>
          Clear
        </Button>
        <Button icon="close" onClick={onCancel}>
          Cancel
        </Button>
      </div>
      {isPasting && (
        <PasteDialog
          text={formatGrid(grid).trim()}
          advice="One row a line, with 0 for an empty cell. A JSON or Java array will do too."
          read={readPaste2048}
          onRead={onDone}
          onClose={() => setPasting(false)}
        />
      )}
    </div>
  );
}
