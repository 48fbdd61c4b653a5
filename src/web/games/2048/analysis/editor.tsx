// Sets up a 2048 grid: one tap a cell, row by row.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  checkTyped,
  couldBeTile,
  moveCursor,
  PALETTE,
  placeValue,
  resized,
  typeTileDigit,
  type Entry2048,
} from '../../../../games/2048/analysis/entry.js';
import { startFrame, type Frame2048 } from '../../../../games/2048/analysis/line.js';
import { ok } from '../../../../core/result.js';
import { capitalised } from '../../../../core/text.js';
import {
  cellAt,
  emptyGrid,
  PLAYABLE_SIZES,
  type Cell,
  type Grid,
} from '../../../../games/2048/rules/grid.js';
import { describeCell } from '../../../../games/2048/play/narration.js';
import { Tile } from '../board/tile.js';
import { GameBoard2048 } from '../adapter.js';
import { orShowRefusal } from '../../refusal.js';
import { Button } from '../../../ui/button.js';
import { Select } from '../../../ui/fields.js';
import { announce } from '../../../ui/notices.js';
import { Editor } from '../../../features/analysis/editor.js';
import type { EditorProps } from '../../../features/analysis/game.js';
import { Status } from '../../../features/study/study.js';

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

export function SetUp2048(props: EditorProps<Frame2048>): VNode {
  const [entry, setEntry] = useState(atFirstCell(props.start.state.grid));
  const { grid, cell } = entry;
  const size = grid.length;
  const moveTo = (to: Cell): void => setEntry({ grid, cell: to, typed: '' });
  const frame = useMemo(() => startFrame(grid), [grid]);
  const typed = checkTyped(entry);
  const type = (next: Entry2048): void => {
    setEntry(next);
    orShowRefusal(couldBeTile(next) ? ok(next) : checkTyped(next), () => {});
  };
  const pick = (value: number): void => {
    const next = placeValue(entry, value);
    announce(`${value || 'Empty'}. Now ${describeCell(next.cell)}.`);
    setEntry(next);
  };
  return (
    <Editor
      {...props}
      frame={frame}
      check={() => (typed.ok ? ok(frame) : typed)}
      keys={{
        places: '[role=gridcell]',
        cursor: cell.row * size + cell.col,
        onCursor: (index) => moveTo(cellAt(index, size)),
        onDigit: (digit) => type(typeTileDigit(entry, digit)),
        onNext: () => orShowRefusal(typed, () => setEntry(moveCursor(entry, 1))),
        onBack: () => type(moveCursor(entry, entry.typed ? 0 : -1)),
      }}
      advice="One row a line, with 0 for an empty cell. A JSON or Java array will do too."
      tools={
        <Button icon="trash" onClick={() => setEntry(atFirstCell(emptyGrid(size)))}>
          Clear
        </Button>
      }
    >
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
        frame={frame}
        cellMarks={[{ at: cell, kind: 'good', label: 'being entered' }]}
        onCell={moveTo}
      />
      <Palette onPick={pick} />
    </Editor>
  );
}
