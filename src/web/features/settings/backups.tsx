// Back up and Restore, and the players that a restore has brought.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf, unwrap } from '../../../core/result.js';
import { hrefOf } from '../../../core/routes.js';
import {
  makeBackup,
  MAX_BACKUP_BYTES,
  parseBackup,
  questionBefore,
  restoreBackup,
} from '../../../player/backup.js';
import { UNSENT_MOVES } from '../../../player/identity.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { go, isSettingsOpen } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { identity, otherPlayers, playAs } from '../../platform/storage/identity.js';
import { ERASURE_WARNING, useMayBeErased } from '../../platform/storage/persistence.js';
import { STORES } from '../../platform/storage/stores.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { confirm } from '../../ui/dialog.js';
import { chooseFile, download, readFile } from '../../ui/files.js';

interface Report {
  readonly text: string;
  readonly failed: boolean;
}

const NO_REPORT: Report = { text: '', failed: false };

async function backUp(): Promise<Report> {
  const name = `tiltsow-backup-${today()}.json`;
  const { text, gaps } = await makeBackup(STORES);
  download(name, text);
  const contents =
    gaps.length === 0 ? `Everything is in ${name}.` : `Saved ${name}. ${gaps.join(' ')}`;
  const risk = identity.value.player ? ': whoever has it can play your live games' : '';
  return { text: `${contents} Keep the file private${risk}.`, failed: gaps.length > 0 };
}

async function restore(): Promise<Report> {
  const file = await chooseFile('.json,application/json');
  if (file === null) return NO_REPORT;
  const backup = unwrap(parseBackup(STORES, unwrap(await readFile(file, MAX_BACKUP_BYTES))));
  const text = questionBefore(STORES, backup);
  if (text && !(await confirm({ title: 'Restore this backup?', text, yes: 'Restore' })))
    return NO_REPORT;
  const report = await restoreBackup(STORES, backup);
  if (IS_HOST && backup.rows.get(UNSENT_MOVES)!.size > 0)
    (await import('../hosted/outbox.js')).sendUnsentMoves();
  return report;
}

function OtherPlayers(): VNode | null {
  const others = otherPlayers();
  if (!IS_HOST || others.length === 0) return null;
  const own = identity.value.player?.name;
  const isSending = !!device.get(UNSENT_MOVES)?.moves.length;
  return (
    <>
      <p class="small">
        You play live games as <bdi>{own}</bdi>. Each player has their own seats.
        {isSending && ' You can change once your last move has reached the host.'}
      </p>
      {others.map((player) => (
        <Button
          key={player.id}
          icon="friends"
          disabled={isSending}
          onClick={() => {
            playAs(player);
            isSettingsOpen.value = false;
            go(hrefOf('/friends'));
          }}
        >
          {`Play as ${player.name === own ? 'the other ' : ''}${player.name}`}
        </Button>
      ))}
    </>
  );
}

export function Backups(): VNode {
  const [report, setReport] = useState(NO_REPORT);
  const mayBeErased = useMayBeErased();
  const run = (job: () => Promise<Report>) => (): void => {
    setReport(NO_REPORT);
    job().then(setReport, (error: unknown) => setReport({ text: messageOf(error), failed: true }));
  };
  return (
    <div class="field settings-backup" role="group" aria-labelledby="backup-label">
      <span id="backup-label" class="field-label">
        Your games, scores and settings, in one file
      </span>
      <div class="row">
        <Button icon="download" onClick={run(backUp)}>
          Back up
        </Button>
        <Button icon="upload" onClick={run(restore)}>
          Restore
        </Button>
      </div>
      <p class={`small ${report.failed ? 'error' : ''}`} role="status">
        {report.text}
      </p>
      {mayBeErased && !report.text && (
        <p class="small muted">Your games are only in this browser. {ERASURE_WARNING}</p>
      )}
      <OtherPlayers />
    </div>
  );
}
