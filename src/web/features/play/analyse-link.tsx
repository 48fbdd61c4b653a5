// The way from a game to its analysis board, which counts as help.
import type { VNode } from 'preact';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';
import { mayAssist } from './assistance.js';

interface AnalyseLinkProps {
  game: string;
  href: string;
  /** Makes the link on demand, where it holds the whole game and is too slow to make in advance. */
  wholeGame?: () => Promise<string>;
  /** True if the game is not yet assisted, so that following the link would mark it. */
  isScoreClean: boolean;
  session: { markAssisted(): void };
  kind?: 'quiet';
  disabled?: boolean;
}

export function AnalyseLink({
  game,
  isScoreClean,
  session,
  wholeGame,
  ...link
}: AnalyseLinkProps): VNode {
  const follow = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await mayAssist(game, isScoreClean, 'Analyse'))) return;
    if (isScoreClean) session.markAssisted();
    go((await wholeGame?.().catch(() => undefined)) ?? link.href);
  };
  return (
    <Button
      {...link}
      icon="search"
      onClick={(event) => (isScoreClean || wholeGame) && void follow(event)}
    >
      Analyse
    </Button>
  );
}
