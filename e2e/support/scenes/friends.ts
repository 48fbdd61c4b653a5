// The scenes of playing with friends.
import { checkDocument } from '../../../src/core/document.js';
import { unwrap } from '../../../src/core/result.js';
import { challengeId } from '../../../src/games/2048/play/challenge.js';
import { SAVED_CHALLENGE } from '../../../src/games/2048/play/taken-challenge.js';
import { fixture } from '../game-pages.js';
import type { Scene } from './scene.js';

const LINK_GAME = JSON.parse(fixture('browser-link-game-1.json')) as object;
const CHALLENGE = JSON.parse(fixture('browser-challenge-1.json')) as object;
const CHALLENGE_ID = challengeId(unwrap(checkDocument(SAVED_CHALLENGE, CHALLENGE)).challenge);

export const FRIENDS_SCENES: readonly Scene[] = [
  { route: '#/friends', shows: 'A link from a friend' },
  { route: '#/play/0123456789abcdef', shows: 'has no host' },
  { route: '#/mancala/live', shows: 'has no host' },
  { route: '#/2048/race', shows: 'has no host' },
  { route: '#/mancala/by-link', shows: 'Who starts' },
  { route: fixture('turn-link-1.txt').trim(), shows: 'invites you' },
  {
    route: '#/turn/k3v9x0qa-1',
    shows: 'Replay',
    saves: { 'link:turns:k3v9x0qa-1': LINK_GAME },
  },
  { route: '#/2048/challenge', shows: 'same tiles' },
  { route: fixture('challenge-link-1.txt').trim(), shows: 'Can you beat' },
  {
    route: `#/challenge/${CHALLENGE_ID}`,
    shows: 'To beat',
    saves: { [`link:challenge:${CHALLENGE_ID}`]: CHALLENGE },
  },
];
