// Sending a friend a link: through the share sheet, or else by copying it.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as say from '../../../messages/compiled/invite.js';
import { linkForFriends, reachOfLinks } from '../../platform/host/address.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { ActionButton, type Action } from '../../ui/button.js';
import { copyText, openShareSheet } from '../../ui/sharing.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { notify } from '../../ui/notices.js';
import './invite.css';

export interface Shared {
  /** Such as `#/play/ID`. */
  route: string;
  /** Goes with the link, where there is a share sheet. */
  message: string;
  /** The link has been shared or copied. */
  onSent?: () => void;
}

/** The link in a field, to be copied by hand. */
export function LinkField({ route, onSent }: Shared): VNode {
  return (
    <input
      type="text"
      class="link-field"
      aria-label={say.link}
      readOnly
      value={linkForFriends(route)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onCopy={onSent}
    />
  );
}

async function send(url: string, text: string): Promise<'shared' | 'copied' | 'left' | 'refused'> {
  const outcome = 'share' in navigator ? await openShareSheet({ text, url }) : 'refused';
  if (outcome !== 'refused') return outcome;
  return (await copyText(url)) ? 'copied' : 'refused';
}

/** Shares or copies the link. If the browser allows neither, `onRefused` must show it. */
export function shareAction({ route, message, onSent }: Shared, onRefused: () => void): Action {
  const url = linkForFriends(route);
  const share = async (): Promise<void> => {
    const outcome = await send(url, message);
    if (outcome === 'copied' && reachOfLinks() === 'this-device')
      notify({ kind: 'warning', text: say.copiedForHere, topic: 'link' });
    else if (outcome === 'copied') notify({ text: say.copied, topic: 'link' });
    if (outcome === 'refused') onRefused();
    else if (outcome !== 'left') onSent?.();
  };
  const onClick = (): void => void share();
  return 'share' in navigator
    ? { label: say.sendLink, icon: 'share', onClick }
    : { label: say.copyLink, icon: 'link', onClick };
}

/** Without `children`, its label says what the press will do. */
export function ShareButton({ children, ...shared }: Shared & { children?: string }): VNode {
  const [isRefused, setRefused] = useState(false);
  const action = shareAction(shared, () => setRefused(true));
  return (
    <>
      <ActionButton kind="primary" action={{ ...action, label: children ?? action.label }} />
      {isRefused && (
        <Dialog title={say.copyLink} onClose={() => setRefused(false)}>
          <p>{say.copyByHand}</p>
          <LinkField {...shared} />
        </Dialog>
      )}
    </>
  );
}

/** Says so when not everyone can open a link to this address, and what to do. Otherwise nothing. */
export function ReachNote(): VNode | null {
  const reach = reachOfLinks();
  if (reach === 'this-network') return <p class="muted small">{say.sameNetwork}</p>;
  if (reach !== 'this-device') return null;
  const b = (text: ComponentChildren): VNode => <strong>{text}</strong>;
  const code = (text: ComponentChildren): VNode => <code>{text}</code>;
  return (
    <p class="caution small" role="note">
      <Icon name="warning" />
      <span>{IS_HOST ? say.hostOnlyHere({ b, code, flag: '--listen' }) : say.onlyHere({ b })}</span>
    </p>
  );
}
