// The dialog for choosing a board: the student's own, or one of the presets.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/lab.js';
import type { Grid } from '../../../games/2048/rules/grid.js';
import { formatGrid, parseGrid } from '../../../games/2048/rules/notation.js';
import { PRESETS } from '../../../lab/presets.js';
import { Tile } from '../../games/2048/board/tile.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { BoardField } from './board-field.js';
import { board, type LabBoard, testOn } from './state.js';

function Thumbnail({ grid }: { grid: Grid }): VNode {
  return (
    <span class="lab-thumbnail" aria-hidden="true">
      {grid.flat().map((value, index) => (
        <span key={index}>{value > 0 && <Tile value={value} decorative />}</span>
      ))}
    </span>
  );
}

/** Closes as soon as a board is chosen. */
export function BoardDialog({ onClose }: { onClose: () => void }): VNode {
  const [text, setText] = useState(() => formatGrid(board.peek().grid).trimEnd());
  const [error, setError] = useState<string>();

  const choose = (chosen: LabBoard): void => {
    testOn(chosen);
    onClose();
  };
  const submit = (typed: string, title: string): void => {
    const grid = parseGrid(typed);
    if (grid.ok) choose({ title, grid: grid.value });
    else setError(grid.error.message);
  };
  const change = (typed: string, fileName?: string): void => {
    setText(typed);
    setError(undefined);
    if (fileName) submit(typed, fileName);
  };

  return (
    <Dialog title={say.chooseBoard} onClose={onClose} wide>
      <div class="lab-own">
        <BoardField label={say.ownBoard} value={text} error={error} onChange={change} />
        <Button kind="primary" onClick={() => submit(text, say.yourBoard)}>
          {say.useBoard}
        </Button>
      </div>
      <h3>{say.presets}</h3>
      <div class="lab-presets">
        {PRESETS.map((preset) => (
          <button
            key={preset.name}
            type="button"
            class="button"
            aria-current={preset === board.value}
            onClick={() => choose(preset)}
          >
            <Thumbnail grid={preset.grid} />
            <span>
              <strong>{preset.title}</strong> <span class="muted small">{preset.note}</span>
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
