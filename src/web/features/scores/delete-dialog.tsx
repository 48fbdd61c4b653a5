// Deleting: a name, then that name's highest or lowest score, then the chance to undo it.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { quote } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import type { ScoreEntry } from '../../../scores/entry.js';
import type { Selection } from '../../../scores/ranking.js';
import { describeTable } from '../../../scores/variant.js';
import { scoresService } from '../../platform/scores/store.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/fields.js';
import { complain } from './hooks.js';
import { deleteWithUndo } from './undo.js';

/** A name's highest and lowest entries in one ranking. */
interface Ends {
  readonly highest: ScoreEntry;
  readonly lowest: ScoreEntry;
}

async function findEnds(name: string, selections: readonly Selection[]): Promise<Ends[]> {
  const service = await scoresService();
  const found: Ends[] = [];
  for (const selection of selections) {
    const highest = await service.find({ ...selection, name, which: 'highest' });
    const lowest = await service.find({ ...selection, name, which: 'lowest' });
    if (highest.ok && lowest.ok) found.push({ highest: highest.value, lowest: lowest.value });
  }
  return found;
}

function WhichEnd({
  found,
  onChoose,
}: {
  found: readonly Ends[];
  onChoose: (entry: ScoreEntry) => void;
}): VNode {
  const question = useRef<HTMLParagraphElement>(null);
  // Not a button, so that a second press of Enter deletes nothing.
  useEffect(() => question.current?.focus(), []);
  return (
    <>
      <p ref={question} tabIndex={-1}>
        Which of{' '}
        <bdi>
          <strong>{found[0]!.highest.name}</strong>
        </bdi>
        's scores should go?
      </p>
      {found.map(({ highest, lowest }) => (
        <fieldset key={highest.game} class="field">
          <legend class="field-label">{describeTable(highest.game, highest.variant)}</legend>
          <div class="score-choices">
            <Button onClick={() => onChoose(highest)}>
              Highest <strong>{formatNumber(highest.score)}</strong>
            </Button>
            <Button onClick={() => onChoose(lowest)}>
              Lowest <strong>{formatNumber(lowest.score)}</strong>
            </Button>
          </div>
        </fieldset>
      ))}
    </>
  );
}

export function DeleteDialog({
  selections,
  onClose,
}: {
  selections: readonly Selection[];
  onClose: () => void;
}): VNode {
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  const [found, setFound] = useState<readonly Ends[]>([]);

  const search = async (): Promise<void> => {
    if (name.trim() === '') return setError('Type the name of a player.');
    const ends = await findEnds(name, selections);
    const tables = selections.map(({ game, variant }) => describeTable(game, variant)).join(' or ');
    setError(ends.length === 0 ? `Name ${quote(name.trim())} not found in ${tables}.` : undefined);
    setFound(ends);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    search().catch(complain);
  };
  const type = (text: string): void => {
    setName(text);
    setError(undefined);
  };
  const choose = (entry: ScoreEntry): void => {
    onClose();
    deleteWithUndo(entry).catch(complain);
  };

  return (
    <Dialog title="Delete a score" onClose={onClose}>
      {found.length > 0 ? (
        <WhichEnd found={found} onChoose={choose} />
      ) : (
        <form class="stack" onSubmit={submit}>
          <TextField label="Name" value={name} error={error} autofocus onChange={type} />
          <div class="row end">
            <Button onClick={onClose}>Cancel</Button>
            <Button kind="primary" submit>
              Next
            </Button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
