// Reviews the latest games that have no review yet, one after another.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { openReview } from '../../../coach/review/review.js';
import { messageOf, unwrap } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import type { KeptGame } from '../../../play/kept-game.js';
import { keepReview, REVIEW_ENGINES } from '../../platform/reviewing.js';
import { Button } from '../../ui/button.js';
import { notify } from '../../ui/notices.js';

const GAMES_AT_A_TIME = 10;

interface CatchUpProps {
  /** Newest first. */
  games: readonly KeptGame[];
  onReviewed: () => void;
}

export function CatchUp({ games, onReviewed }: CatchUpProps): VNode | null {
  const [progress, setProgress] = useState<{ done: number; all: number }>();
  const run = useRef(new AbortController());
  useEffect(() => () => run.current.abort(), []);
  const next = games.slice(0, GAMES_AT_A_TIME);

  const start = async (): Promise<void> => {
    const { signal } = (run.current = new AbortController());
    try {
      for (const [done, game] of next.entries()) {
        setProgress({ done, all: next.length });
        const review = unwrap(await openReview(game, REVIEW_ENGINES));
        await review.run({ signal });
        if (!(await keepReview(review, game)))
          throw new Error(review.note ?? 'The browser’s storage is full or blocked.');
        onReviewed();
      }
    } catch (error) {
      if (!signal.aborted)
        notify({ kind: 'warning', text: `The reviews stopped. ${messageOf(error)}` });
    }
    if (run.current.signal === signal) setProgress(undefined);
  };

  if (!progress && next.length === 0) return null;
  return (
    <div class="habits-catch-up">
      {progress ? (
        <label class="small">
          Reviewing game {progress.done + 1} of {progress.all}
          <progress value={progress.done / progress.all} />
        </label>
      ) : (
        <p class="small">
          {counted(games.length, 'recent game has', 'recent games have')} no review yet.
        </p>
      )}
      <Button
        kind={progress ? undefined : 'primary'}
        onClick={() => (progress ? run.current.abort() : void start())}
      >
        {progress ? 'Cancel' : `Review ${next.length}`}
      </Button>
    </div>
  );
}
