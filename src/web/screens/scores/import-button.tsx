// Importing a file, with a question for whatever the file leaves open.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, GAME_TITLES } from '../../../core/game.js';
import { counted } from '../../../core/text.js';
import type { ImportOptions } from '../../../scores/import/import.js';
import { describeImport } from '../../../scores/table.js';
import { scoresService } from '../../platform/scores/store.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { chooseFile } from '../../ui/files.js';
import { notify } from '../../ui/notices.js';
import { complain } from './hooks.js';
import { UnreadableLines } from './status.js';

type ImportChoices = Omit<ImportOptions, 'now'>;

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

/** `defaults` are for rows that name no game or variant. */
export function ImportButton({ defaults }: { defaults: ImportChoices }): VNode {
  const [dialog, setDialog] = useState<{ title: string; body: VNode }>();
  const [isBusy, setBusy] = useState(false);
  const close = (): void => setDialog(undefined);

  const attempt = async (file: File, choices: ImportChoices): Promise<void> => {
    const now = new Date().toISOString();
    const result = await (await scoresService()).importFile(file, { ...choices, now });
    if (result.ok) {
      const { tally, unreadable, summaries } = result.value;
      const report = describeImport(tally, summaries);
      if (unreadable.count === 0) return notify({ topic: 'scores', text: report });
      const text = `${report} ${counted(unreadable.count, 'line')} could not be read:`;
      return setDialog({
        title: 'Partly imported',
        body: (
          <>
            <p>{text}</p>
            <UnreadableLines {...unreadable} />
          </>
        ),
      });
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
      </>
    );
    setDialog({ title: question?.title ?? 'Nothing was imported', body });
  };
  const start = (file: File, choices: ImportChoices): void => {
    close();
    setBusy(true);
    void attempt(file, choices)
      .catch(complain)
      .finally(() => setBusy(false));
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
