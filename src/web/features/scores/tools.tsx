// The row above the tables: the assisted filter, delete, import and export.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScorePage } from '../../platform/scores/service.js';
import { scoresService, summary } from '../../platform/scores/store.js';
import { Button } from '../../ui/button.js';
import { Switch } from '../../ui/fields.js';
import { download } from '../../ui/files.js';
import { DeleteDialog } from './delete-dialog.js';
import { complain } from './hooks.js';
import { ImportButton } from './import-button.js';
import { useUndoKey } from './undo.js';

/** The filter holds from one score screen to the next. */
export const hideAssisted = signal(false);

async function exportScores(game: string | undefined): Promise<void> {
  const text = await (await scoresService()).exportFile(game);
  download(game ? `tiltsow-${game}-scores.csv` : 'tiltsow-scores.csv', text, 'text/csv');
}

export function Tools({ pages }: { pages: readonly ScorePage[] }): VNode {
  const [isDeleting, setDeleting] = useState(false);
  useUndoKey();
  const selections = pages.map(({ game, variant }) => ({
    game,
    variant,
    hideAssisted: hideAssisted.value,
  }));
  const only = pages.length === 1 ? pages[0] : undefined;
  const hasAny = only ? only.variants.length > 0 : Boolean(summary.value?.count);
  return (
    <div class="score-tools">
      <div class="score-buttons">
        <Button
          icon="trash"
          disabled={pages.every(({ count }) => count === 0)}
          onClick={() => setDeleting(true)}
        >
          Delete
        </Button>
        <ImportButton defaults={{ game: only?.game, variant: only?.variant }} />
        <Button
          icon="download"
          disabled={!hasAny}
          onClick={() => void exportScores(only?.game).catch(complain)}
        >
          Export
        </Button>
      </div>
      {pages.some(({ assistedCount }) => assistedCount > 0) && (
        <Switch
          label="Hide assisted games"
          value={hideAssisted.value}
          onChange={(value) => (hideAssisted.value = value)}
        />
      )}
      {isDeleting && <DeleteDialog selections={selections} onClose={() => setDeleting(false)} />}
    </div>
  );
}
