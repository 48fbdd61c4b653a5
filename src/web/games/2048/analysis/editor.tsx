// Sets up a 2048 grid: one tap a cell, row by row.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as say from '../../../../messages/compiled/analysis-2048.js';
import { size as sizeName } from '../../../../messages/compiled/comments-2048.js';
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
import {
  cellAt,
  emptyGrid,
  PLAYABLE_SIZES,
  type Cell,
  type Grid,
} from '../../../../games/2048/rules/grid.js';
import { Tile } from '../board/tile.js';
import { GameBoard2048 } from '../adapter.js';
import { orShowRefusal } from '../../refusal.js';
import { Select } from '../../../ui/fields.js';
import { announce } from '../../../ui/notices.js';
import { Editor } from '../../../features/analysis/editor.js';
import type { EditorProps } from '../../../features/analysis/game.js';
import { Status } from '../../../features/analysis/study.js';

function atFirstCell(grid: Grid): Entry2048 {
  return { grid, cell: { row: 0, col: 0 }, typed: '' };
}

function numbersOf({ row, col }: Cell): { row: number; column: number } {
  return { row: row + 1, column: col + 1 };
}

function Palette({ onPick }: { onPick: (value: number) => void }): VNode {
  return (
    <div class="study-bar palette" role="group" aria-label={say.palette} data-repeatable>
      {PALETTE.map((value) => (
        <button key={value} type="button" onClick={() => onPick(value)}>
          {value === 0 ? say.empty : <Tile value={value} />}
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
    announce(say.picked({ tile: value ? String(value) : say.empty, ...numbersOf(next.cell) }));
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
      advice={say.pasteAdvice}
      menu={[
        { label: say.clear, icon: 'trash', onClick: () => setEntry(atFirstCell(emptyGrid(size))) },
      ]}
    >
      <div class="study-panel">
        <Status title={say.cell(numbersOf(cell))}>
          <p>{entry.typed ? say.typed({ digits: entry.typed }) : say.pickTiles}</p>
        </Status>
        <Select
          label={say.boardSize}
          hideLabel
          value={size}
          options={[...new Set([...PLAYABLE_SIZES, size])].map((rows) => [
            rows,
            sizeName({ size: rows }),
          ])}
          onChange={(rows) => setEntry(atFirstCell(resized(grid, rows)))}
        />
      </div>
      <GameBoard2048
        frame={frame}
        cellMarks={[{ at: cell, kind: 'good', label: say.beingEntered }]}
        onCell={moveTo}
      />
      <Palette onPick={pick} />
    </Editor>
  );
}
