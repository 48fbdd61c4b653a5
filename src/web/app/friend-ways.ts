// The ways to play a friend, in the order in which Friends offers them. It loads with that screen.
import { hrefOf } from '../../core/routes.js';
import { isTwoPlayer } from '../../core/two-player.js';
import { GAME_KINDS } from '../../games/registry.js';
import type { FriendWay } from '../features/invite/ways.js';
import { BEAT_MY_SCORE } from '../games/2048/challenge/way.js';
import { byLink } from '../features/by-link/way.js';

export const FRIEND_WAYS: readonly FriendWay[] = [
  ...GAME_KINDS.filter(isTwoPlayer).map(({ name, title }) => ({
    game: name,
    title: `Live ${title}`,
    pitch: 'Play together now, with or without a clock.',
    href: hrefOf('/:game/live', { game: name }),
    isLive: true,
  })),
  {
    game: '2048',
    title: '2048 race',
    pitch: 'Up to eight players, on the same tiles.',
    href: hrefOf('/2048/race'),
    isLive: true,
  },
  ...GAME_KINDS.filter(isTwoPlayer).map(byLink),
  BEAT_MY_SCORE,
];
