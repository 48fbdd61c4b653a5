// The one-time offer of a game's lesson.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameName } from '../../../core/game.js';
import { settings } from '../../platform/storage/settings.js';
import { Button } from '../../ui/button.js';
import './game.css';

/** Whether this visit is the one that offers the lesson, and a way to withdraw the offer. */
export function useLessonOffer(game: GameName): [isOffered: boolean, withdraw: () => void] {
  const [isOffered, setOffered] = useState(() => !settings.value.offered.includes(game));
  useEffect(() => {
    if (isOffered) settings.update(({ offered }) => ({ offered: [...offered, game] }));
  }, []);
  return [isOffered, () => setOffered(false)];
}

interface LessonOfferProps {
  href: string;
  text: string;
  onDismiss: () => void;
}

export function LessonOffer({ href, text, onDismiss }: LessonOfferProps): VNode {
  return (
    <div class="lesson-offer">
      <a href={href}>{text}</a>
      <Button kind="quiet" icon="close" iconOnly onClick={onDismiss}>
        No thanks
      </Button>
    </div>
  );
}
