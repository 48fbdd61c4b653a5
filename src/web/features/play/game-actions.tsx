// The header buttons that both games have.
import type { VNode } from 'preact';
import type { SaveProblem } from '../../../play/saver.js';
import { Button } from '../../ui/button.js';
import { notify } from '../../ui/notices.js';

interface GameActionsProps {
  problem: SaveProblem | null;
  scoresHref: string;
  onHelp: () => void;
}

/** Help and high scores, after a warning for as long as the game is not being saved. */
export function GameActions({ problem, scoresHref, onHelp }: GameActionsProps): VNode {
  return (
    <>
      {problem?.kind === 'unsaved' && (
        <Button
          kind="quiet"
          class="error"
          icon="warning"
          onClick={() => notify({ kind: 'warning', text: problem.message, topic: 'unsaved' })}
        >
          Not saved
        </Button>
      )}
      <Button kind="quiet" icon="help" onClick={onHelp}>
        How to play
      </Button>
      <Button kind="quiet" icon="trophy" href={scoresHref}>
        High scores
      </Button>
    </>
  );
}
