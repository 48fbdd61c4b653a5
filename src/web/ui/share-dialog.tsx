// Shares a result, as text or as a picture.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as say from '../../messages/compiled/share.js';
import { Button } from './button.js';
import { Dialog } from './dialog.js';
import { download } from './files.js';
import { PICTURE } from './picture.js';
import { copyText, openShareSheet } from './sharing.js';
import './share-dialog.css';

interface ShareDialogProps {
  text: string;
  /** The picture's file name. */
  name: string;
  draw: (canvas: HTMLCanvasElement) => void | Promise<void>;
  onClose: () => void;
}

export function ShareDialog({ text, name, draw, onClose }: ShareDialogProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<File>();
  const [outcome, setOutcome] = useState('');
  // Made in advance, because a share sheet opens only while the press is being handled.
  useEffect(() => {
    const element = canvas.current!;
    const keep = (blob: Blob | null): void => {
      if (blob) setPicture(new File([blob], name, { type: blob.type }));
    };
    Promise.resolve(draw(element)).then(
      () => element.toBlob(keep),
      () => setOutcome(say.noPicture),
    );
  }, [text]);
  const sendText = async (): Promise<void> => {
    if ('share' in navigator && (await openShareSheet({ text })) !== 'refused') return;
    setOutcome((await copyText(text)) ? say.copied : say.copyYourself);
  };
  const canSharePicture = picture && navigator.canShare?.({ files: [picture] });
  const sendPicture = async (file: File): Promise<void> => {
    if (!canSharePicture || (await openShareSheet({ files: [file] })) === 'refused')
      download(file.name, file, file.type);
  };
  return (
    <Dialog title={say.title} wide onClose={onClose}>
      <div class="result-share">
        <canvas
          ref={canvas}
          width={PICTURE.width}
          height={PICTURE.height}
          role="img"
          aria-label={say.picture}
        />
        <Button icon="picture" disabled={!picture} onClick={() => void sendPicture(picture!)}>
          {canSharePicture ? say.sharePicture : say.savePicture}
        </Button>
        <p class="result-share-text small">{text}</p>
        <Button kind="primary" icon="share" autofocus onClick={() => void sendText()}>
          {'share' in navigator ? say.shareText : say.copyText}
        </Button>
      </div>
      <p class="muted small result-share-outcome" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
