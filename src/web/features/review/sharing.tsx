// The ways to take a reviewed game elsewhere: to the analysis board, as a link, and as a file.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatSharedGame } from '../../../play/shared-game.js';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { copyLink } from '../../ui/sharing.js';
import { Dialog } from '../../ui/dialog.js';
import { download } from '../../ui/files.js';
import type { Export } from './board.js';
import type { Viewing } from './viewing.js';

function saveRecord({ game }: Viewing): void {
  download(`tiltsow-${game.record.game}-game.json`, `${formatSharedGame(game)}\n`);
}

function SaveDialog({
  viewing,
  other,
  onClose,
}: {
  viewing: Viewing;
  other: Export;
  onClose: () => void;
}): VNode {
  const [error, setError] = useState<string>();
  const { record } = viewing.game;
  const saveOther = (): void => {
    const bytes = other.bytesOf(record);
    if (!bytes.ok) return setError(bytes.error.message);
    download(
      `tiltsow-${record.game}-game.${other.extension}`,
      bytes.value,
      'application/octet-stream',
    );
    onClose();
  };
  const saveOwn = (): void => {
    saveRecord(viewing);
    onClose();
  };
  return (
    <Dialog title="Save the game as" onClose={onClose}>
      <div class="stack">
        <Button kind="primary" autofocus onClick={saveOwn}>
          tiltsow record
        </Button>
        <Button onClick={saveOther}>{other.label}</Button>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function SharingActions({ viewing }: { viewing: Viewing }): VNode {
  const { view, review } = viewing;
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <Button
        kind="quiet"
        icon="search"
        onClick={() => go(view.analysisLink(review.subject, viewing.at.peek()))}
      >
        Analyse
      </Button>
      <Button kind="quiet" icon="link" onClick={() => void copyLink(viewing.link)}>
        Copy link
      </Button>
      <Button
        kind="quiet"
        icon="download"
        onClick={() => (view.export ? setChoosing(true) : saveRecord(viewing))}
      >
        Save record
      </Button>
      {isChoosing && (
        <SaveDialog viewing={viewing} other={view.export!} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
