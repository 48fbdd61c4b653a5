// The "Why?" button after a hint. Pressing it shows the reason in its place.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { reasonForHint } from '../../../coach/hint-reason.js';
import { messageOf } from '../../../core/result.js';
import * as say from '../../../messages/compiled/why-hint.js';
import { Button } from '../../ui/button.js';
import { focusBoard } from '../../ui/keys.js';
import { announce } from '../../ui/notices.js';
import './why-hint.css';

interface WhyHintProps {
  /** What the hint itself says. */
  text: string;
  game: Parameters<typeof reasonForHint>[0];
  move: number | string;
}

/** It is drawn for as long as its hint holds. */
export function WhyHint({ text, game, move }: WhyHintProps): VNode {
  const [reason, setReason] = useState<string>();
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  const findReason = async (): Promise<string> => {
    const [coach, { REVIEW_ENGINES }] = await Promise.all([
      import('../../../coach/hint-reason.js'),
      import('../../platform/reviewing.js'),
    ]);
    return coach.reasonForHint(game, move, REVIEW_ENGINES, life.signal);
  };
  const ask = async (): Promise<void> => {
    focusBoard();
    setReason(say.looking);
    const found = await findReason().catch((error: unknown) =>
      say.failed({ cause: messageOf(error) }),
    );
    if (life.signal.aborted) return;
    setReason(found);
    announce(found);
  };
  return (
    <div class="why-hint">
      <p class="muted small">{reason ?? text}</p>
      {!reason && <Button onClick={() => void ask()}>{say.why}</Button>}
    </div>
  );
}
