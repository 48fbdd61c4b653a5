// The dialog that compares a student's output with the right board.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/text.js';
import { Board2048, type CellMark } from '../../games/2048/board/board.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { type Answer, checkAnswer, type Expected } from './answer.js';
import { BoardField } from './board-field.js';
import { Figure, openMarks, PrintedBoard } from './figure.js';

const LISTED_DIFFERENCES = 4;

interface AnswerDialogProps {
  /** What the board should be the result of: `swipeLeft()`, or `12 moves`. */
  after: string;
  expected: Expected;
  explain?: (answer: Answer) => string | undefined;
  onClose: () => void;
}

function Feedback({
  answer: { differences, startsAt },
  slip,
}: {
  answer: Answer;
  slip: string | undefined;
}): VNode {
  const count = differences.length;
  const headline =
    count === 0
      ? 'Correct: every cell matches.'
      : `${counted(count, 'cell differs', 'cells differ')}.`;
  return (
    <div class={`lab-feedback ${count === 0 ? 'right' : 'wrong'}`}>
      <Icon name={count === 0 ? 'check' : 'warning'} />
      <div>
        <p>
          <strong>{headline}</strong> {slip}
        </p>
        {startsAt && <p class="small">The last board was checked, from line {startsAt}.</p>}
        {count > 0 && (
          <ul class="small">
            {differences.slice(0, LISTED_DIFFERENCES).map(({ at, expected, found }) => (
              <li key={`${at.row} ${at.col}`}>
                <code>
                  [{at.row}][{at.col}]
                </code>{' '}
                is {found}, but should be {expected}.
              </li>
            ))}
            {count > LISTED_DIFFERENCES && (
              <li>And {count - LISTED_DIFFERENCES} more, marked on the board.</li>
            )}
          </ul>
        )}
      </div>
    </div>
  );
}

function SideBySide({ expected, answer }: { expected: Expected; answer: Answer }): VNode {
  const wrong = answer.differences.map((difference): CellMark => ({
    at: difference.at,
    kind: 'bad',
    label: `should be ${difference.expected}`,
  }));
  return (
    <div class="lab-pair">
      <Figure caption="Expected">
        <Board2048 label="Expected" grid={expected.grid} marks={openMarks(expected.open)} />
      </Figure>
      <Figure caption="Your answer">
        <Board2048
          label="Your answer"
          grid={answer.grid}
          marks={[...wrong, ...openMarks(answer.open)]}
        />
      </Figure>
    </div>
  );
}

export function AnswerDialog({ after, expected, explain, onClose }: AnswerDialogProps): VNode {
  const [text, setText] = useState('');
  const checked = text.trim() === '' ? undefined : checkAnswer(text, expected);
  const answer = checked?.ok ? checked.value : undefined;
  const error = checked?.ok === false ? checked.error.message : undefined;
  return (
    <Dialog title={`Your board after ${after}`} onClose={onClose} wide>
      <div class="lab-check">
        <div>
          <BoardField
            label="What your code printed"
            value={text}
            error={error}
            onChange={setText}
            autofocus
          />
          <div role="status">{answer && <Feedback answer={answer} slip={explain?.(answer)} />}</div>
        </div>
        {answer ? (
          <SideBySide expected={expected} answer={answer} />
        ) : (
          <PrintedBoard caption="It should print" text={expected.printed} />
        )}
      </div>
      <p class="lab-command muted small">
        To test all of Board.java at once, run <code>tiltsow 2048 check</code> in its folder.
      </p>
    </Dialog>
  );
}
