// Games by link, on the Friends screen.
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/by-link.js';
import * as invite from '../../../messages/compiled/invite.js';
import * as live from '../../../messages/compiled/live.js';
import { stepOf, type LinkGame } from '../../../play/links/link-game.js';
import { localName } from '../../../play/player-name.js';
import { removeRow, type FriendRow } from '../invite/ways.js';
import { linkGames, removeLinkGame } from './saved.js';

function rowOf(game: LinkGame): FriendRow {
  const { seat } = game.link;
  const scores = game.kind.scores(game.timeline.state);
  const [own, other] = [scores[seat]!, scores[1 - seat]!];
  const decided = own > other ? live.stageYouWon : live.stageYouLost;
  const [stage, badge] = (
    {
      play: ['your-turn', live.stageYourTurn],
      send: ['your-turn', invite.sendLink],
      wait: ['waiting', live.stageTheirTurn],
      over: ['over', own === other ? live.stageNoWinner({ reason: 'stones' }) : decided],
    } as const
  )[stepOf(game)];
  return {
    href: hrefOf('/turn/:id', { id: game.id }),
    game: game.kind.name,
    title: localName(game.seats[1 - seat]!.name),
    detail: say.score({ own, other }),
    stage,
    badge,
    remove: () => removeRow(() => removeLinkGame(game.id)),
  };
}

/** Newest first. */
export function linkGameRows(): FriendRow[] {
  return linkGames().map(rowOf);
}
