// A button that opens the review of a game that this browser does not keep.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/invite.js';
import { formatGameLink, type SharedGame } from '../../../play/shared-game.js';
import { go } from '../../platform/location.js';
import { Button } from '../../ui/button.js';

export function ReviewButton({
  game,
  children = say.review,
}: {
  game: SharedGame;
  children?: string;
}): VNode {
  return (
    <Button icon="chart" onClick={() => void formatGameLink(game).then(go)}>
      {children}
    </Button>
  );
}
