// The animated lab, where students check their own 2048 `Board` against the real one.
import type { VNode } from 'preact';
import { hrefOf } from '../../../core/routes.js';
import { parseGrid } from '../../../games/2048/rules/notation.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { dismiss, notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { FullGame } from './full-game.js';
import { type Receiver, useIncoming } from './incoming.js';
import { mode, testOn } from './state.js';
import { TestMethod } from './test-method.js';
import './lab.css';
import './before-and-after.css';
import './dialogs.css';

const MODES = [
  ['test', 'Test a method'],
  ['game', 'Play a full game'],
] as const;
const TOPIC = 'lab-board';

const loadBoard: Receiver = (text, fileName) => {
  if (!text.ok) return notify({ topic: TOPIC, kind: 'warning', text: text.error.message });
  const grid = parseGrid(text.value);
  if (!grid.ok) {
    const refusal = `${fileName ?? 'That text'} was not loaded. ${grid.error.message}`;
    return notify({ topic: TOPIC, kind: 'warning', text: refusal });
  }
  dismiss(TOPIC);
  testOn({ title: fileName ?? 'Pasted board', grid: grid.value });
};

export function LabScreen(): VNode {
  const isHeldOver = useIncoming(loadBoard);
  return (
    <Screen
      title="2048 lab"
      back={{ href: hrefOf('/:game', { game: '2048' }), label: 'Back to the game' }}
      layout="fill"
      class={`lab lab-mode-${mode.value}`}
    >
      {/* Not radio buttons: once one had been pressed, it would take the arrow keys from the board. */}
      <div class="lab-modes" role="group" aria-label="Mode">
        {MODES.map(([name, label]) => (
          <Button key={name} pressed={mode.value === name} onClick={() => (mode.value = name)}>
            {label}
          </Button>
        ))}
      </div>
      {mode.value === 'test' ? <TestMethod /> : <FullGame />}
      {isHeldOver && (
        <p class="lab-drop">
          <Icon name="upload" />
          Drop a board file
        </p>
      )}
    </Screen>
  );
}
