// The dialog that compares a student's output with the right board.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/lab.js';
import { Board2048, type CellMark } from '../../games/2048/board/board.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { type Answer, checkAnswer, type Expected } from './answer.js';
import { BoardField } from './board-field.js';
import { Figure, openMarks, PrintedBoard } from './figure.js';

const LISTED_DIFFERENCES = 4;
const CHECK_COMMAND = 'tiltsow 2048 check';

const code = (text: ComponentChildren): VNode => <code translate={false}>{text}</code>;

interface AnswerDialogProps {
  title: string;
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
  return (
    <div class={`lab-feedback ${count === 0 ? 'right' : 'wrong'}`}>
      <Icon name={count === 0 ? 'check' : 'warning'} />
      <div>
        <p>
          <strong>{say.differences({ count })}</strong> {slip}
        </p>
        {startsAt && <p class="small">{say.lastBoardChecked({ line: startsAt })}</p>}
        {count > 0 && (
          <ul class="small">
            {differences.slice(0, LISTED_DIFFERENCES).map(({ at, expected, found }) => (
              <li key={`${at.row} ${at.col}`}>
                {say.difference({ cell: `[${at.row}][${at.col}]`, found, expected, code })}
              </li>
            ))}
            {count > LISTED_DIFFERENCES && (
              <li>{say.moreDifferences({ count: count - LISTED_DIFFERENCES })}</li>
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
    label: say.shouldBe(difference),
  }));
  return (
    <div class="lab-pair">
      <Figure caption={say.expected}>
        <Board2048 label={say.expected} grid={expected.grid} marks={openMarks(expected.open)} />
      </Figure>
      <Figure caption={say.yourAnswer}>
        <Board2048
          label={say.yourAnswer}
          grid={answer.grid}
          marks={[...wrong, ...openMarks(answer.open)]}
        />
      </Figure>
    </div>
  );
}

export function AnswerDialog({ title, expected, explain, onClose }: AnswerDialogProps): VNode {
  const [text, setText] = useState('');
  const checked = text.trim() === '' ? undefined : checkAnswer(text, expected);
  const answer = checked?.ok ? checked.value : undefined;
  const error = checked?.ok === false ? checked.error.message : undefined;
  return (
    <Dialog title={title} onClose={onClose} wide>
      <div class="lab-check">
        <div>
          <BoardField label={say.printed} value={text} error={error} onChange={setText} autofocus />
          <div role="status">{answer && <Feedback answer={answer} slip={explain?.(answer)} />}</div>
        </div>
        {answer ? (
          <SideBySide expected={expected} answer={answer} />
        ) : (
          <PrintedBoard caption={say.shouldPrint} text={expected.printed} />
        )}
      </div>
      <p class="lab-command muted small">{say.checkAll({ command: CHECK_COMMAND, code })}</p>
    </Dialog>
  );
}
