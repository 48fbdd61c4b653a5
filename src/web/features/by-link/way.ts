// Games by link, on the Friends screen.
import { hrefOf } from '../../../core/routes.js';
import type { TwoPlayerKind } from '../../../core/two-player.js';
import { friendOf, stepOf, type LinkGame } from '../../../play/links/link-game.js';
import { removeRow, type FriendRow, type FriendWay } from '../invite/ways.js';
import { linkGames, removeLinkGame } from './saved.js';

function rowOf(game: LinkGame): FriendRow {
  const scores = game.kind.scores(game.timeline.state);
  const [own, other] = [scores[game.link.seat]!, scores[1 - game.link.seat]!];
  const result = own === other ? 'A draw' : own > other ? 'You won' : 'You lost';
  const [stage, badge] = (
    {
      play: ['your-turn', 'Your turn'],
      send: ['your-turn', 'Send the link'],
      wait: ['waiting', 'Their turn'],
      over: ['over', result],
    } as const
  )[stepOf(game)];
  return {
    href: hrefOf('/turn/:id', { id: game.id }),
    game: game.kind.name,
    title: friendOf(game),
    detail: `By link · ${own} to ${other}`,
    stage,
    badge,
    remove: () => removeRow(friendOf(game), () => removeLinkGame(game.id)),
  };
}

export function byLink({ name, title }: TwoPlayerKind): FriendWay {
  return {
    game: name,
    title: `${title} by link`,
    pitch: 'Take turns through any messenger.',
    href: hrefOf('/:game/by-link', { game: name }),
    isLive: false,
    rows: () =>
      linkGames()
        .filter(({ kind }) => kind.name === name)
        .map(rowOf),
  };
}
