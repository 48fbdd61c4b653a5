// Importing a file, with a question for whatever the file leaves open.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import { counted } from '../../../core/text.js';
import {
  describeEncoding,
  describeReading,
  LEGACY_ENCODINGS,
} from '../../../scores/import/encodings.js';
import type { FileOptions } from '../../../scores/import/file.js';
import { describeImport } from '../../../scores/table.js';
import { scoresService } from '../../platform/scores/store.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Select } from '../../ui/fields.js';
import { chooseFile } from '../../ui/files.js';
import { notify } from '../../ui/notices.js';
import { complain } from './hooks.js';
import { UnreadableLines } from './status.js';

type ImportChoices = Omit<FileOptions, 'now'>;

/** For each failure that is a question, its title and its answers. */
const QUESTIONS: Record<string, { title: string; answers: [label: string, ImportChoices][] }> = {
  'game-needed': {
    title: 'Which game?',
    answers: GAME_NAMES.map((game) => [GAME_TITLES[game], { game }]),
  },
  'date-order-needed': {
    title: 'Day or month first?',
    answers: [
      ['Day first', { dateOrder: 'day-first' }],
      ['Month first', { dateOrder: 'month-first' }],
    ],
  },
};

const ENCODINGS = [...LEGACY_ENCODINGS.keys()].map(
  (encoding) => [encoding, describeEncoding(encoding)] as const,
);

/** `defaults` are for rows that name no game or variant. */
export function ImportButton({ defaults }: { defaults: ImportChoices }): VNode {
  const [dialog, setDialog] = useState<{ title: string; body: VNode }>();
  const [isBusy, setBusy] = useState(false);
  const close = (): void => setDialog(undefined);

  const encodingChoice = (file: File, choices: ImportChoices, label: string, value = ''): VNode => (
    <Select
      key="encoding"
      label={label}
      value={value}
      options={value ? ENCODINGS : [['', 'Choose…'], ...ENCODINGS]}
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
          {reading &&
            encodingChoice(
              file,
              choices,
              'If that is wrong, choose another encoding',
              reading.encoding,
            )}
          {!isWhole && <p>{counted(unreadable.count, 'line')} could not be read:</p>}
          {!isWhole && <UnreadableLines {...unreadable} />}
          {reading && (
            <Button kind="primary" onClick={close}>
              Done
            </Button>
          )}
        </>
      );
      return setDialog({ title: isWhole ? 'Is this name right?' : 'Partly imported', body });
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
          <strong>{file.name}</strong>
          {`\n${result.error.message}`}
        </p>
        {answers && <div class="score-choices">{answers}</div>}
        {(result.error.code === 'encoding-needed' || (choices.encoding && !question)) &&
          encodingChoice(file, choices, 'Encoding', choices.encoding)}
      </>
    );
    setDialog({ title: question?.title ?? 'Nothing was imported', body });
  };
  const run = (file: File, choices: ImportChoices): void => {
    setBusy(true);
    void attempt(file, choices)
      .catch(complain)
      .finally(() => setBusy(false));
  };
  const start = (file: File, choices: ImportChoices): void => {
    close();
    run(file, choices);
  };
  const choose = (): void =>
    void chooseFile('.csv,.tsv,.txt,text/*').then((file) => file && start(file, defaults));

  return (
    <>
      <Button icon="upload" disabled={isBusy} onClick={choose}>
        {isBusy ? 'Reading…' : 'Import'}
      </Button>
      {dialog && (
        <Dialog title={dialog.title} onClose={close}>
          {dialog.body}
        </Dialog>
      )}
    </>
  );
}
