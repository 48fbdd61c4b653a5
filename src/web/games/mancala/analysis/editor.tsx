// Sets up a Mancala position: one tap a hole, round the board.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as say from '../../../../messages/compiled/analysis-mancala.js';
import * as shared from '../../../../messages/compiled/analysis.js';
import {
  atHole,
  pressDigit,
  pressTen,
  stepBack,
  typeDigit,
  type MancalaEntry,
} from '../../../../games/mancala/analysis/entry.js';
import { mancalaFrame, type MancalaFrame } from '../../../../games/mancala/analysis/line.js';
import { MODE_LABELS } from '../../../../games/mancala/rules/rules-text.js';
import { SIDES } from '../../../../games/mancala/rules/position.js';
import { MODES, startPosition } from '../../../../games/mancala/rules/rules.js';
import { describeHole } from '../../../../games/sowing/narration.js';
import { MancalaGameBoard } from '../adapter.js';
import { HouseRules } from '../house-rules.js';
import { orShowRefusal } from '../../refusal.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { Segments } from '../../../ui/fields.js';
import { announce } from '../../../ui/notices.js';
import { Editor } from '../../../features/analysis/editor.js';
import type { EditorProps } from '../../../features/analysis/game.js';
import { Status } from '../../../features/analysis/study.js';
import { NAMES } from './view.js';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function Keypad({
  entry,
  onChange,
}: {
  entry: MancalaEntry;
  onChange: (entry: MancalaEntry) => void;
}): VNode {
  const change = (next: MancalaEntry): void => {
    const count = say.entered({
      hole: describeHole(entry.hole, NAMES),
      count: next.position.holes[entry.hole]!,
    });
    announce(
      next.isBegun ? count : `${count} ${say.nextHole({ hole: describeHole(next.hole, NAMES) })}`,
    );
    onChange(next);
  };
  return (
    <div class="study-bar keypad" role="group" aria-label={say.keypad} data-repeatable>
      {DIGITS.map((digit) => (
        <Button key={digit} onClick={() => orShowRefusal(pressDigit(entry, digit), change)}>
          {digit}
        </Button>
      ))}
      <Button onClick={() => orShowRefusal(pressTen(entry), change)}>
        {say.tenMore({ ten: 10 })}
      </Button>
      <Button class="keypad-back" onClick={() => change(stepBack(entry))}>
        {say.backAHole}
      </Button>
    </div>
  );
}

export function MancalaSetUp(props: EditorProps<MancalaFrame>): VNode {
  const { start, notation } = props;
  const [entry, setEntry] = useState(atHole({ position: start.state }, 0));
  const [rules, setRules] = useState(start.rules);
  const [isRulesOpen, setRulesOpen] = useState(false);
  const { position, hole } = entry;
  const frame = useMemo(() => mancalaFrame(position, rules), [position, rules]);
  const text = notation.format(frame);
  const stones = position.holes.reduce((sum, count) => sum + count);
  const moveTo = (to: number): void => setEntry(atHole(entry, to));
  const reset = (): void => setEntry(atHole({ position: startPosition(rules) }, 0));
  const close = (): void => setRulesOpen(false);
  return (
    <Editor
      {...props}
      frame={frame}
      check={() => notation.parse(text, frame)}
      keys={{
        places: '.hole',
        cursor: hole,
        onCursor: moveTo,
        onDigit: (digit) => orShowRefusal(typeDigit(entry, digit), setEntry),
        onNext: () => moveTo(hole + 1),
        onBack: () => setEntry(stepBack(entry)),
      }}
      advice={say.pasteAdvice}
      menu={[
        { label: say.houseRules, icon: 'book', onClick: () => setRulesOpen(true) },
        { label: say.reset, icon: 'reset', onClick: reset },
      ]}
    >
      <div class="study-panel">
        <Status title={describeHole(hole, NAMES)} badge={say.total({ count: stones })}>
          <p>{say.howMany}</p>
        </Status>
        <div class="study-fields">
          <Segments
            label={say.mode}
            value={rules.mode}
            options={MODES.map((mode) => [mode, MODE_LABELS[mode]])}
            onChange={(mode) => setRules({ ...rules, mode })}
          />
          <Segments
            label={say.turn}
            value={position.turn}
            options={SIDES.map((side) => [side, say.toMove({ name: NAMES[side] })])}
            onChange={(turn) => setEntry({ ...entry, position: { ...position, turn } })}
          />
        </div>
        <p class="study-note">
          {say.byKeyboard} <code>{text}</code>
        </p>
      </div>
      <MancalaGameBoard
        frame={frame}
        purpose="study"
        holeMarks={[
          { hole, kind: 'good', label: say.beingEntered, tag: entry.isBegun ? '…' : '?' },
        ]}
        onHole={moveTo}
      />
      <Keypad entry={entry} onChange={setEntry} />
      {isRulesOpen && (
        <Dialog title={say.houseRules} onClose={close}>
          <HouseRules rules={rules} onChange={setRules} hideStones />
          <div class="row end">
            <Button kind="primary" onClick={close}>
              {shared.done}
            </Button>
          </div>
        </Dialog>
      )}
    </Editor>
  );
}
