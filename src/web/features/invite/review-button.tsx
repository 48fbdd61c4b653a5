// A button that opens the review of a game that this browser does not keep.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/invite.js';
import { formatGameLink, type SharedGame } from '../../../play/shared-game.js';
import { go } from '../../platform/location.js';
import { ActionButton, type Action } from '../../ui/button.js';

export function reviewAction(game: SharedGame, label = say.review): Action {
  return { label, icon: 'chart', onClick: () => void formatGameLink(game).then(go) };
}

export function ReviewButton({ game, children }: { game: SharedGame; children?: string }): VNode {
  return <ActionButton action={reviewAction(game, children)} />;
}
