// "Test a method": a board, a method, and what it does.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/text.js';
import { BOARD_METHODS, LAB_METHODS, METHOD_SUMMARIES } from '../../../lab/lab.js';
import { DIRECTIONS } from '../../../games/2048/rules/tilt.js';
import { DIRECTION_NAMES } from '../../../games/2048/play/narration.js';
import { tiltLetters, tiltOfKey } from '../../games/2048/keys.js';
import { Button } from '../../ui/button.js';
import { Segments, Select, TextField } from '../../ui/fields.js';
import { Icon } from '../../ui/icon.js';
import { hasModifier, useKeys } from '../../ui/keys.js';
import { explainSlip } from './answer.js';
import { AnswerDialog } from './answer-dialog.js';
import { BoardDialog } from './board-dialog.js';
import { PrintedBoard } from './figure.js';
import { BeforeAndAfter } from './before-and-after.js';
import { board, direction, method, seedText, testOn, trial } from './state.js';

const METHOD_OPTIONS = BOARD_METHODS.map(
  (name, index) => [name, index < LAB_METHODS.length ? `${index + 1}. ${name}` : name] as const,
);
const DIRECTION_OPTIONS = DIRECTIONS.map((name) => [name, DIRECTION_NAMES[name]] as const);

// The same keys as in the text driver.
function chooseByKey(event: KeyboardEvent): boolean {
  if (hasModifier(event) || event.key.length > 1) return false;
  const numbered = LAB_METHODS[Number(event.key) - 1];
  const lettered = tiltOfKey(event);
  if (lettered) direction.value = lettered;
  if (numbered ?? lettered) method.value = numbered ?? 'makeMove';
  return (numbered ?? lettered) !== undefined;
}

function MethodOption(): VNode {
  switch (method.value) {
    case 'makeMove':
      return (
        <Segments
          label="Direction"
          hideLabel
          options={DIRECTION_OPTIONS}
          value={direction.value}
          onChange={(next) => (direction.value = next)}
        />
      );
    case 'addRandomTile':
      return (
        <TextField
          label="Seed"
          value={seedText.value}
          onChange={(text) => (seedText.value = text)}
        />
      );
    default:
      return <p class="lab-summary muted">{capitalised(METHOD_SUMMARIES[method.value])}.</p>;
  }
}

export function TestMethod(): VNode {
  const [dialog, setDialog] = useState<'board' | 'answer' | null>(null);
  const close = (): void => setDialog(null);
  const { call, result } = trial.value;
  const { title, note } = board.value;
  useKeys(chooseByKey);
  return (
    <>
      <div class="lab-controls">
        <div class="field">
          <span class="field-label" aria-hidden="true">
            Board
          </span>
          <button
            type="button"
            class="lab-picker"
            aria-label={`Board: ${title}`}
            aria-haspopup="dialog"
            onClick={() => setDialog('board')}
          >
            <span>{title}</span>
            <Icon name="edit" />
          </button>
        </div>
        {note && <p class="lab-extra muted small">{note}</p>}
        <Select
          label="Method"
          options={METHOD_OPTIONS}
          value={method.value}
          onChange={(next) => (method.value = next)}
        />
        <MethodOption />
        <p class="lab-extra muted small">
          Drop or paste a board file anywhere. Keys: 1 to 7, {tiltLetters()}, and ← → to step.
        </p>
        <div class="lab-extra">
          <PrintedBoard
            caption={result.open ? 'printOpenSpaces() gives' : 'print() gives'}
            text={result.printed}
          />
        </div>
      </div>
      <BeforeAndAfter trial={trial.value} />
      <div class="lab-actions">
        <Button onClick={() => testOn({ title: `After ${call}`, grid: result.grid })}>
          Use result
        </Button>
        <Button kind="primary" onClick={() => setDialog('answer')}>
          Check my answer
        </Button>
      </div>
      {dialog === 'board' && <BoardDialog onClose={close} />}
      {dialog === 'answer' && (
        <AnswerDialog
          after={call}
          expected={result}
          explain={(answer) => explainSlip(trial.value, answer)}
          onClose={close}
        />
      )}
    </>
  );
}
