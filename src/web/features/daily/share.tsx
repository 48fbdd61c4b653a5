// Sharing a day's result, as text or as a picture.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/share-daily.js';
import { engineScoreOn } from '../../../play/daily/engine-score.js';
import { DAY_LOGS, type DayLog } from '../../../play/daily/log.js';
import { shareText } from '../../../play/daily/narration.js';
import { streakToShare } from '../../../play/daily/streak.js';
import { linkForFriends, reachOfLinks } from '../../platform/host/address.js';
import { device } from '../../platform/storage/device.js';
import { today } from '../../platform/today.js';
import { Button } from '../../ui/button.js';
import { ShareDialog } from '../../ui/share-dialog.js';
import { drawResult } from './picture.js';

export function ShareDay({ log, onClose }: { log: DayLog; onClose: () => void }): VNode {
  const [engine, streak] = useMemo(
    () => [engineScoreOn(log.day), streakToShare(log, device.list(DAY_LOGS), today())],
    [log],
  );
  const result = shareText(log, engine, streak);
  const isReachable = reachOfLinks() !== 'this-device';
  const text = isReachable
    ? `${result}\n${linkForFriends(hrefOf('/daily', { date: log.day }))}`
    : result;
  const draw = (canvas: HTMLCanvasElement): void => drawResult(canvas, log, engine, streak);
  return <ShareDialog text={text} name={`tiltsow-${log.day}.png`} draw={draw} onClose={onClose} />;
}

export function ShareResult({ log }: { log: DayLog }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="primary" icon="share" onClick={() => setOpen(true)}>
        {say.share}
      </Button>
      {isOpen && <ShareDay log={log} onClose={() => setOpen(false)} />}
    </>
  );
}
