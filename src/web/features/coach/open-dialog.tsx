// Opens a game that came from elsewhere: a file, or a pasted link, record, replay, board or list of moves.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { analysisLink2048 } from '../../../coach/analysis/links.js';
import { describeUnreadable } from '../../../core/unreadable.js';
import { parseGrid } from '../../../games/2048/rules/notation.js';
import { isPitList } from '../../../games/mancala/rules/pit-list.js';
import { owareAnalysisLink } from '../../../games/oware/analysis/link.js';
import { parseFen } from '../../../games/oware/rules/ogn.js';
import { kindOf } from '../../../games/registry.js';
import { parseAnyGame } from '../../../play/any-game.js';
import { formatGameLink } from '../../../play/shared-game.js';
import * as say from '../../../messages/compiled/learn.js';
import { MANCALA_VIEW } from '../../games/mancala/view.js';
import { RuleChoices } from '../match/rule-choices.js';
import { settings } from '../../platform/storage/settings.js';
import { routeIn } from '../../../core/routes.js';
import { MAX_RECORD_BYTES } from '../../../core/record.js';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { chooseFile, readFile } from '../../ui/files.js';

/** A game goes straight to its review, a board to analysis, and any other link to its screen. Nothing is stored. */
export function OpenGameDialog({ onClose }: { onClose: () => void }): VNode {
  const id = useId();
  const [pasted, setPasted] = useState('');
  const [error, setError] = useState<string>();

  const open = async (text: string): Promise<void> => {
    const route = text.trimStart().startsWith('{') ? undefined : routeIn(text);
    if (route && (route.path !== '/review' || new URLSearchParams(route.query).has('game')))
      return go(route.href);
    const fen = parseFen(text.trim());
    if (fen.ok) return go(owareAnalysisLink(fen.value));
    const game = await parseAnyGame(text, settings.value.rules);
    if (!game.ok) {
      const board = parseGrid(text);
      if (board.ok) return go(analysisLink2048(board.value));
      return setError(describeUnreadable('game', game.error));
    }
    // What was typed stays in the field, to be corrected.
    const typed = isPitList(text) ? kindOf(game.value.record).replay(game.value.record) : game;
    if (typed.ok) go(await formatGameLink(game.value));
    else setError(typed.error.message);
  };
  const openFile = async (): Promise<void> => {
    const file = await chooseFile();
    const text = file && (await readFile(file, MAX_RECORD_BYTES));
    if (text?.ok) await open(text.value);
    else if (text) setError(text.error.message);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (pasted.trim() === '') setError(say.pasteSomething);
    else void open(pasted);
  };

  return (
    <Dialog title={say.openGame} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="field">
          <label class="field-label" for={id}>
            {say.pasteLabel}
          </label>
          {/* A field of one line would drop the line ends that tell move numbers from pits. */}
          <textarea
            id={id}
            rows={3}
            value={pasted}
            autofocus
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={error !== undefined}
            aria-describedby={error && `${id}-error`}
            onInput={(event) => setPasted(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && submit(event)}
          />
          {error && (
            <p id={`${id}-error`} class="error small" role="alert">
              {error}
            </p>
          )}
        </div>
        {isPitList(pasted) && <RuleChoices view={MANCALA_VIEW} fairness={[]} />}
        <div class="row end">
          <Button icon="upload" onClick={() => void openFile()}>
            {say.chooseFile}
          </Button>
          <Button kind="primary" submit>
            {say.open}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
