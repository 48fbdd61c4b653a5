// Three ways to bring a friend to a game: a link, a QR code, and a code to read aloud.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import * as say from '../../../messages/compiled/invite.js';
import { formatCode } from '../../../online/links.js';
import { linkForFriends, reachOfLinks } from '../../platform/host/address.js';
import { LinkField, ReachNote, ShareButton, type Shared } from './share.js';

/** A longer link makes a code too fine to scan from a phone's screen. */
const LONGEST_QR_LINK = 300;

export function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say.qrCode}>
      <path d={squares.join('')} />
    </svg>
  );
}

const bigCode = (digits: ComponentChildren): VNode => (
  <strong class="invitation-code">{digits}</strong>
);

/** `code` is a hosted game's. */
export function InvitationCard({ code, ...shared }: Shared & { code?: string | null }): VNode {
  const link = linkForFriends(shared.route);
  const hasQr = link.length <= LONGEST_QR_LINK && reachOfLinks() !== 'this-device';
  return (
    <div class="invitation stack">
      <div class="invitation-link">
        <LinkField {...shared} />
        <ShareButton {...shared} />
      </div>
      {(hasQr || code) && (
        <div class="invitation-codes">
          {hasQr && <QrCode link={link} />}
          <p class="muted small">
            {code
              ? (hasQr ? say.scanOrType : say.type)({ digits: formatCode(code), code: bigCode })
              : say.scan}
          </p>
        </div>
      )}
      <ReachNote />
    </div>
  );
}
