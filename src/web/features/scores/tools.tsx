// What a score screen has in its menu: import, export and delete.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/scores.js';
import type { ScorePage } from '../../platform/scores/service.js';
import { scoresService, summary } from '../../platform/scores/store.js';
import type { Actions } from '../../ui/button.js';
import { download } from '../../ui/files.js';
import { DeleteDialog } from './delete-dialog.js';
import { hideAssisted } from './filters.js';
import { complain } from './hooks.js';
import { useImport } from './use-import.js';
import { useUndoKey } from './undo.js';

async function exportScores(game: string | undefined): Promise<void> {
  const text = await (await scoresService()).exportFile(game);
  download(game ? `tiltsow-${game}-scores.csv` : 'tiltsow-scores.csv', text, 'text/csv');
}

/** The items, and the dialogs that they open. Delete looks only among the rankings that are shown. */
export function useTools(
  pages: readonly ScorePage[],
  level?: string,
): { menu: Actions; dialogs: VNode } {
  const [isDeleting, setDeleting] = useState(false);
  useUndoKey();
  const selections = pages.map(({ game, variant }) => ({
    game,
    variant,
    level,
    hideAssisted: hideAssisted.value,
  }));
  const only = pages.length === 1 ? pages[0] : undefined;
  const hasAny = only ? only.variants.length > 0 : Boolean(summary.value?.count);
  const importing = useImport({ game: only?.game, variant: only?.variant });
  return {
    menu: [
      // Rows that name no variant are given the one shown, so an import waits for it.
      { ...importing.item, disabled: importing.item.disabled || pages.length === 0 },
      {
        label: say.exportFile,
        icon: 'download',
        disabled: !hasAny,
        onClick: () => void exportScores(only?.game).catch(complain),
      },
      {
        label: say.deleteScore,
        icon: 'trash',
        disabled: pages.every(({ count }) => count === 0),
        onClick: () => setDeleting(true),
      },
    ],
    dialogs: (
      <>
        {importing.dialog}
        {isDeleting && <DeleteDialog selections={selections} onClose={() => setDeleting(false)} />}
      </>
    ),
  };
}
