// Where the scores are being kept, and what is wrong with that, if anything.
import type { VNode } from 'preact';
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { isSettingsOpen } from '../../platform/location.js';
import type { LineReport, ScoresStatus } from '../../platform/scores/service.js';
import { summary } from '../../platform/scores/store.js';
import { ERASURE_WARNING, useMayBeErased } from '../../platform/storage/persistence.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';

export function UnreadableLines({ count, first }: LineReport): VNode {
  return (
    <ul class="score-lines">
      {first.map(({ line, text, reason }) => (
        <li key={line}>
          Line {line}: {reason} <code>{text}</code>
        </li>
      ))}
      {count > first.length && <li>And {formatNumber(count - first.length)} more.</li>}
    </ul>
  );
}

function warningOf({ atRisk, problem }: ScoresStatus): string | undefined {
  const risk =
    "This browser's storage is full or blocked, so recent changes are not saved. Export the scores before you close this tab.";
  return [atRisk && risk, problem].filter(Boolean).join(' ') || undefined;
}

/** Anything that the player should know before trusting the table. */
export function Warnings(): VNode | null {
  const state = summary.value;
  if (!state) return null;
  const warning = warningOf(state);
  const { unreadable } = state;
  return (
    <>
      {warning && (
        <p class="score-warning" role="alert">
          <Icon name="warning" /> {warning}
        </p>
      )}
      {unreadable.count > 0 && (
        <details class="score-warning">
          <summary>
            <Icon name="warning" />
            <span>{counted(unreadable.count, 'line')} of the scores file cannot be read</span>
            <Icon name="next" />
          </summary>
          <p>Nothing is dropped. Mend a line in a text editor, and its score appears here.</p>
          <UnreadableLines {...unreadable} />
        </details>
      )}
    </>
  );
}

function describeWhereKept({ server, waiting, atRisk }: ScoresStatus): string {
  if (atRisk || server === 'unknown') return '';
  if (server === 'no-server') return 'Kept in this browser.';
  if (server === 'connected') return 'Kept on this computer, outside the browser too.';
  const kept = `${counted(waiting, 'change is', 'changes are')} kept in this browser until tiltsow can save to this computer again.`;
  return waiting > 0 ? kept : 'These are the scores that this browser saw last.';
}

/** A quiet line on where the scores are, and a way to a backup if that is their only copy. */
export function WhereKept(): VNode {
  const state = summary.value;
  const isOnlyCopy =
    state !== null &&
    state.server !== 'connected' &&
    state.server !== 'unknown' &&
    state.waiting > 0;
  const mayBeErased = useMayBeErased();
  return (
    <div class="score-keeping muted small">
      <p>{state && describeWhereKept(state)}</p>
      {isOnlyCopy && mayBeErased && (
        <>
          <p>{ERASURE_WARNING}</p>
          <Button icon="download" onClick={() => (isSettingsOpen.value = true)}>
            Make a backup…
          </Button>
        </>
      )}
    </div>
  );
}
