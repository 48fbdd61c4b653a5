// Three ways to bring a friend to a game: a link, a QR code, and a code to read aloud.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { formatCode } from '../../../online/links.js';
import { linkForFriends, reachOfLinks } from '../../platform/host/address.js';
import { LinkField, ReachNote, ShareButton, type Shared } from './share.js';

/** A longer link makes a code too fine to scan from a phone's screen. */
const LONGEST_QR_LINK = 300;

function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link’s QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** `code` is a hosted game's. */
export function InvitationCard({ code, ...shared }: Shared & { code?: string | null }): VNode {
  const link = linkForFriends(shared.route);
  const hasQr = link.length <= LONGEST_QR_LINK && reachOfLinks() !== 'this-device';
  return (
    <div class="invitation stack">
      <div class="invitation-link">
        <LinkField route={shared.route} />
        <ShareButton {...shared} />
      </div>
      {(hasQr || code) && (
        <div class="invitation-codes">
          {hasQr && <QrCode link={link} />}
          <p class="muted small">
            {hasQr && 'Or let your friend scan this'}
            {code && `${hasQr ? ', or' : 'Or let your friend'} open Friends and type`}
            {code ? <strong class="invitation-code"> {formatCode(code)}</strong> : '.'}
          </p>
        </div>
      )}
      <ReachNote />
    </div>
  );
}
