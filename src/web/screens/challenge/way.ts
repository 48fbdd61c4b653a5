// "Beat my score", on the Friends screen.
import { counted } from '../../../core/text.js';
import { phaseOf } from '../../../session/2048-phase.js';
import type { SavedChallenge } from '../../../session/link/2048-challenge-session.js';
import { challengeId } from '../../../session/link/2048-challenge.js';
import { removeRow } from '../../parts/friends/remove-row.js';
import type { FriendRow, FriendWay } from '../../parts/friends/ways.js';
import { removeChallenge, takenChallenges } from '../../sessions/2048-challenges.js';

export const TITLE = 'Beat my score';

function rowOf({ challenge, game }: SavedChallenge): FriendRow {
  const id = challengeId(challenge);
  const { name } = challenge.attempts[0]!;
  const isOver = ['over', 'stopped'].includes(phaseOf(game));
  return {
    href: `#/challenge/${id}`,
    game: '2048',
    title: name,
    detail: `Challenge · ${counted(game.timeline.state.score, 'point')}`,
    stage: isOver ? 'over' : 'your-turn',
    badge: isOver ? 'Finished' : 'Your turn',
    remove: () => removeRow(name, () => removeChallenge(id)),
  };
}

export const BEAT_MY_SCORE: FriendWay = {
  game: '2048',
  title: TITLE,
  pitch: 'Send your 2048 game as a challenge.',
  href: '#/2048/challenge',
  isLive: false,
  rows: () => takenChallenges().map(rowOf),
};
