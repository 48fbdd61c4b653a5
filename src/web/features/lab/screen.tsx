// The animated lab, where students check their own 2048 `Board` against the real one.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/lab.js';
import { hrefOf } from '../../../core/routes.js';
import { parseGrid } from '../../../games/2048/rules/notation.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { dismiss, notify } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { FullGame, gameMenu } from './full-game.js';
import { type Receiver, useIncoming } from './incoming.js';
import { mode, testOn } from './state.js';
import { testMenu, TestMethod } from './test-method.js';
import './lab.css';
import './before-and-after.css';
import './dialogs.css';

const MODES = [
  ['test', say.testMethod],
  ['game', say.fullGame],
] as const;
const TOPIC = 'lab-board';

const loadBoard: Receiver = (text, fileName) => {
  if (!text.ok) return notify({ topic: TOPIC, kind: 'warning', text: text.error.message });
  const grid = parseGrid(text.value);
  if (!grid.ok) {
    const refusal = fileName ? say.fileNotLoaded({ fileName }) : say.textNotLoaded;
    return notify({ topic: TOPIC, kind: 'warning', text: `${refusal} ${grid.error.message}` });
  }
  dismiss(TOPIC);
  testOn({ title: fileName ?? say.pastedBoard, grid: grid.value });
};

export function LabScreen(): VNode {
  const isHeldOver = useIncoming(loadBoard);
  return (
    <Screen
      title={say.title}
      back={{ href: hrefOf('/:game', { game: '2048' }), label: say.backToGame }}
      layout="fill"
      menu={mode.value === 'test' ? testMenu() : gameMenu()}
      class={`lab lab-mode-${mode.value}`}
    >
      {/* Not radio buttons: once one had been pressed, it would take the arrow keys from the board. */}
      <div class="lab-modes" role="group" aria-label={say.mode}>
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
          {say.dropFile}
        </p>
      )}
    </Screen>
  );
}
