// Sets up a Mancala position: one tap a hole, round the board.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  atHole,
  pressDigit,
  pressTen,
  stepBack,
  typeDigit,
  type Entry,
} from '../../../../coach/analysis/mancala-entry.js';
import { startStudy, type MancalaStudy } from '../../../../coach/analysis/mancala-line.js';
import { capitalised } from '../../../../core/text.js';
import { formatPosition } from '../../../../games/mancala/notation.js';
import { SIDES, type Position } from '../../../../games/mancala/position.js';
import { MODES, startPosition, type Rules } from '../../../../games/mancala/rules.js';
import { describeHole } from '../../../../session/mancala-narration.js';
import { MancalaGameBoard } from '../../../games/mancala/board.js';
import { orRefuse } from '../../../games/refusal.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { Segments } from '../../../ui/fields.js';
import { announce } from '../../../ui/notices.js';
import { HouseRules } from '../../../parts/mancala/house-rules.js';
import { useEditorKeys } from '../editor-keys.js';
import { readMancalaPaste } from '../../../../coach/analysis/read-link.js';
import { PasteDialog, usePaste } from '../paste.js';
import { Status } from '../../../parts/study.js';
import { NAMES } from './assessment.js';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

interface EditorProps {
  position: Position;
  rules: Rules;
  onEnter: (study: MancalaStudy) => void;
  onDone: (study: MancalaStudy) => void;
  onCancel: () => void;
}

function Keypad({ entry, onChange }: { entry: Entry; onChange: (entry: Entry) => void }): VNode {
  const change = (next: Entry): void => {
    const count = `${describeHole(entry.hole, NAMES)}: ${next.position.holes[entry.hole]}.`;
    announce(next.isBegun ? count : `${count} Now ${describeHole(next.hole, NAMES)}.`);
    onChange(next);
  };
  return (
    <div
      class="study-bar keypad"
      role="group"
      aria-label="Stones in the marked hole"
      data-repeatable
    >
      {DIGITS.map((digit) => (
        <Button key={digit} onClick={() => orRefuse(pressDigit(entry, digit), change)}>
          {digit}
        </Button>
      ))}
      <Button onClick={() => orRefuse(pressTen(entry), change)}>10+</Button>
      <Button icon="left" iconOnly onClick={() => change(stepBack(entry))}>
        Back a hole
      </Button>
    </div>
  );
}

/** Nothing changes on the analysis board until Done. */
export function MancalaEditor({ onEnter, onDone, onCancel, ...first }: EditorProps): VNode {
  const [entry, setEntry] = useState(atHole(first, 0));
  const [rules, setRules] = useState(first.rules);
  const [dialog, setDialog] = useState<'rules' | 'paste'>();
  const { position, hole } = entry;
  const timeline = useMemo(() => startStudy(position, rules).line.frames[0]!, [position]);
  const text = formatPosition(position);
  const stones = position.holes.reduce((sum, count) => sum + count);
  const open = (pasted: string): void => orRefuse(readMancalaPaste(pasted, rules), onDone);
  const moveTo = (to: number): void => setEntry(atHole(entry, to));
  const close = (): void => setDialog(undefined);
  useLayoutEffect(() => onEnter(startStudy(position, rules)), [position, rules]);
  usePaste(open);
  const keys = useEditorKeys({
    places: '.hole',
    cursor: hole,
    onCursor: moveTo,
    onDigit: (digit) => orRefuse(typeDigit(entry, digit), setEntry),
    onNext: () => moveTo(hole + 1),
    onBack: () => setEntry(stepBack(entry)),
    onDone: () => open(text),
  });

  return (
    <div class="study-editor" {...keys}>
      <div class="study-panel">
        <Status title={`Stones in ${describeHole(hole, NAMES)}?`} badge={`${stones} in all`}>
          <p>
            <span class="study-advice">Give each hole’s stones, round the board. </span>
            South is your side. For 13, tap 10+ and then 3.
          </p>
        </Status>
        <div class="study-fields">
          <Segments
            label="Mode"
            value={rules.mode}
            options={MODES.map((mode) => [mode, capitalised(mode)])}
            onChange={(mode) => setRules({ ...rules, mode })}
          />
          <Segments
            label="Turn"
            value={position.turn}
            options={SIDES.map((side) => [side, `${NAMES[side]} to move`])}
            onChange={(turn) => setEntry({ ...entry, position: { ...position, turn } })}
          />
        </div>
        <p class="study-note">
          On a keyboard, type each count and Space, then Enter. You can also paste a position such
          as this one: <strong>{text}</strong>
        </p>
      </div>
      <MancalaGameBoard
        frame={timeline}
        purpose="study"
        holeMarks={[{ hole, kind: 'good', label: 'being entered', tag: entry.isBegun ? '…' : '?' }]}
        onHole={moveTo}
      />
      <Keypad entry={entry} onChange={setEntry} />
      <div class="toolbar">
        <Button kind="primary" icon="check" onClick={() => open(text)}>
          Done
        </Button>
        <Button icon="paste" onClick={() => setDialog('paste')}>
          Paste
        </Button>
        <Button icon="settings" onClick={() => setDialog('rules')}>
          Rules
        </Button>
        <Button
          icon="reset"
          onClick={() => setEntry(atHole({ position: startPosition(rules) }, 0))}
        >
          Reset
        </Button>
        <Button icon="close" onClick={onCancel}>
          Cancel
        </Button>
      </div>
      {dialog === 'paste' && (
        <PasteDialog
          text={text}
          advice="South’s pits 1 to 6 and store, a slash, the same for North, then s or n to move."
          read={(pasted) => readMancalaPaste(pasted, rules)}
          onRead={onDone}
          onClose={close}
        />
      )}
      {dialog === 'rules' && (
        <Dialog title="House rules" onClose={close}>
          <HouseRules rules={rules} onChange={setRules} hideStones />
          <div class="row end">
            <Button kind="primary" onClick={close}>
              OK
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
