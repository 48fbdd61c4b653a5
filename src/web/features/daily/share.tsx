// Sharing a day's result, as text or as a picture.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import { engineScoreOn } from '../../../play/daily/engine-score.js';
import { DAY_LOGS, type DayLog } from '../../../play/daily/log.js';
import { shareText } from '../../../play/daily/narration.js';
import { streakToShare } from '../../../play/daily/streak.js';
import { linkForFriends, reachOfLinks } from '../../platform/host/address.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { copyText, openShareSheet } from '../../ui/sharing.js';
import { Dialog } from '../../ui/dialog.js';
import { download } from '../../ui/files.js';
import { drawResult } from './picture.js';
import './share.css';

function ShareDialog({ log, onClose }: { log: DayLog; onClose: () => void }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<File>();
  const [outcome, setOutcome] = useState('');
  const [engine, streak] = useMemo(
    () => [engineScoreOn(log.day), streakToShare(log, device.list(DAY_LOGS), today())],
    [log],
  );
  const result = shareText(log, engine, streak);
  const isReachable = reachOfLinks() !== 'this-device';
  const text = isReachable
    ? `${result}\n${linkForFriends(hrefOf('/daily', { date: log.day }))}`
    : result;
  // Made in advance, because a share sheet opens only while the press is being handled.
  useEffect(() => {
    drawResult(canvas.current!, log, engine, streak);
    canvas.current!.toBlob((blob) => {
      if (blob) setPicture(new File([blob], `tiltsow-${log.day}.png`, { type: blob.type }));
    });
  }, [log]);
  const sendText = async (): Promise<void> => {
    if ('share' in navigator && (await openShareSheet({ text })) !== 'refused') return;
    const isCopied = await copyText(text);
    setOutcome(
      isCopied ? 'Copied. Paste it in a message.' : 'Select the text, and copy it yourself.',
    );
  };
  const canSharePicture = picture && navigator.canShare?.({ files: [picture] });
  const sendPicture = async (file: File): Promise<void> => {
    if (!canSharePicture || (await openShareSheet({ files: [file] })) === 'refused')
      download(file.name, file, file.type);
  };
  return (
    <Dialog title="Share your result" wide onClose={onClose}>
      <div class="daily-share">
        <canvas ref={canvas} role="img" aria-label="Your result as a picture" />
        <Button icon="picture" disabled={!picture} onClick={() => void sendPicture(picture!)}>
          {canSharePicture ? 'Share the picture' : 'Save the picture'}
        </Button>
        <p class="daily-share-text small">{text}</p>
        <Button kind="primary" icon="share" autofocus onClick={() => void sendText()}>
          {'share' in navigator ? 'Share the text' : 'Copy the text'}
        </Button>
      </div>
      <p class="muted small daily-share-outcome" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}

export function ShareResult({ log }: { log: DayLog }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="primary" icon="share" onClick={() => setOpen(true)}>
        Share
      </Button>
      {isOpen && <ShareDialog log={log} onClose={() => setOpen(false)} />}
    </>
  );
}
