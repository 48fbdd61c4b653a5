// Importing a file, with a question for whatever the file leaves open.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import * as say from '../../../messages/compiled/scores.js';
import {
  describeEncoding,
  describeReading,
  LEGACY_ENCODINGS,
} from '../../../scores/import/encodings.js';
import type { FileOptions } from '../../../scores/import/file.js';
import { describeImport } from '../../../scores/import/report.js';
import { scoresService } from '../../platform/scores/store.js';
import { Button, type Action } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Select } from '../../ui/fields.js';
import { chooseFile } from '../../ui/files.js';
import { dismiss, notify } from '../../ui/notices.js';
import { complain } from './hooks.js';
import { UnreadableLines } from './status.js';

type ImportChoices = Omit<FileOptions, 'now'>;

/** For each failure that is a question, its title and its answers. */
const QUESTIONS: Record<string, { title: string; answers: [label: string, ImportChoices][] }> = {
  'game-needed': {
    title: say.whichGame,
    answers: GAME_NAMES.map((game) => [GAME_TITLES[game], { game }]),
  },
  'date-order-needed': {
    title: say.whichDateOrder,
    answers: [
      [say.dayFirst, { dateOrder: 'day-first' }],
      [say.monthFirst, { dateOrder: 'month-first' }],
    ],
  },
};

const READING = 'reading scores';

const ENCODINGS = [...LEGACY_ENCODINGS.keys()].map(
  (encoding) => [encoding, describeEncoding(encoding)] as const,
);

/** `defaults` are for rows that name no game or variant. */
export function useImport(defaults: ImportChoices): { item: Action; dialog: VNode | undefined } {
  const [dialog, setDialog] = useState<{ title: string; body: VNode }>();
  const [isBusy, setBusy] = useState(false);
  const close = (): void => setDialog(undefined);

  const encodingChoice = (file: File, choices: ImportChoices, label: string, value = ''): VNode => (
    <Select
      key="encoding"
      label={label}
      value={value}
      options={value ? ENCODINGS : [['', say.chooseEncoding], ...ENCODINGS]}
      onChange={(encoding) => encoding && run(file, { ...choices, encoding })}
    />
  );
  const attempt = async (file: File, choices: ImportChoices): Promise<void> => {
    const now = new Date().toISOString();
    const result = await (await scoresService()).importFile(file, { ...choices, now });
    if (result.ok) {
      const { counts, unreadable, summaries, reading } = result.value;
      const report = describeImport(counts, summaries);
      const isWhole = unreadable.count === 0;
      if (isWhole && !reading) {
        close();
        return notify({ topic: 'scores', text: report });
      }
      const body = (
        <>
          <p role="status">
            {report} {reading && describeReading(reading)}
          </p>
          {reading && encodingChoice(file, choices, say.otherEncoding, reading.encoding)}
          {!isWhole && <p>{say.linesNotRead(unreadable)}</p>}
          {!isWhole && <UnreadableLines {...unreadable} />}
          {reading && (
            <Button kind="primary" onClick={close}>
              {say.done}
            </Button>
          )}
        </>
      );
      return setDialog({ title: isWhole ? say.isNameRight : say.partlyImported, body });
    }
    const question = QUESTIONS[result.error.code];
    const answers = question?.answers.map(([label, answer]) => (
      <Button key={label} onClick={() => start(file, { ...choices, ...answer })}>
        {label}
      </Button>
    ));
    const body = (
      <>
        <p class="score-problem">
          <strong translate={false}>{file.name}</strong>
          {`\n${result.error.message}`}
        </p>
        {answers && <div class="score-choices">{answers}</div>}
        {(result.error.code === 'encoding-needed' || (choices.encoding && !question)) &&
          encodingChoice(file, choices, say.encoding, choices.encoding)}
      </>
    );
    setDialog({ title: question?.title ?? say.nothingImported, body });
  };
  const run = (file: File, choices: ImportChoices): void => {
    setBusy(true);
    notify({ topic: READING, text: say.reading({ file: file.name }), sticky: true });
    void attempt(file, choices)
      .catch(complain)
      .finally(() => {
        setBusy(false);
        dismiss(READING);
      });
  };
  const start = (file: File, choices: ImportChoices): void => {
    close();
    run(file, choices);
  };
  const choose = (): void =>
    void chooseFile('.csv,.tsv,.txt,text/*').then((file) => file && start(file, defaults));

  return {
    item: { label: say.importFile, icon: 'upload', disabled: isBusy, onClick: choose },
    dialog: dialog && (
      <Dialog title={dialog.title} onClose={close}>
        {dialog.body}
      </Dialog>
    ),
  };
}
