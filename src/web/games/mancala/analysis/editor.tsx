// Sets up a Mancala position: one tap a hole, round the board.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  atHole,
  pressDigit,
  pressTen,
  stepBack,
  typeDigit,
  type MancalaEntry,
} from '../../../../games/mancala/analysis/entry.js';
import { mancalaFrame, type MancalaFrame } from '../../../../games/mancala/analysis/line.js';
import { capitalised } from '../../../../core/text.js';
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
import { Status } from '../../../features/study/study.js';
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
        <Button key={digit} onClick={() => orShowRefusal(pressDigit(entry, digit), change)}>
          {digit}
        </Button>
      ))}
      <Button onClick={() => orShowRefusal(pressTen(entry), change)}>10+</Button>
      <Button icon="left" iconOnly onClick={() => change(stepBack(entry))}>
        Back a hole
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
      advice="South’s pits 1 to 6 and store, a slash, the same for North, then s or n to move."
      tools={
        <>
          <Button icon="settings" onClick={() => setRulesOpen(true)}>
            Rules
          </Button>
          <Button icon="reset" onClick={reset}>
            Reset
          </Button>
        </>
      }
    >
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
        frame={frame}
        purpose="study"
        holeMarks={[{ hole, kind: 'good', label: 'being entered', tag: entry.isBegun ? '…' : '?' }]}
        onHole={moveTo}
      />
      <Keypad entry={entry} onChange={setEntry} />
      {isRulesOpen && (
        <Dialog title="House rules" onClose={close}>
          <HouseRules rules={rules} onChange={setRules} hideStones />
          <div class="row end">
            <Button kind="primary" onClick={close}>
              OK
            </Button>
          </div>
        </Dialog>
      )}
    </Editor>
  );
}
