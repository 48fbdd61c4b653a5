// The way from a game to its analysis board, which counts as help.
import type { VNode } from 'preact';
import { go } from '../platform/location.js';
import { Button } from '../ui/button.js';
import { mayAssist } from './assistance.js';

interface AnalyseLinkProps {
  href: string;
  /** Following the link marks the game as assisted, which it is not yet. */
  isScoreClean: boolean;
  session: { markAssisted(): void };
  kind?: 'quiet';
  disabled?: boolean;
}

export function AnalyseLink({ isScoreClean, session, ...link }: AnalyseLinkProps): VNode {
  const follow = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await mayAssist(true, 'Analyse'))) return;
    session.markAssisted();
    go(link.href);
  };
  return (
    <Button {...link} icon="search" onClick={(event) => isScoreClean && void follow(event)}>
      Analyse
    </Button>
  );
}
