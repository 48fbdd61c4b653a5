// "Beat my score", on the Friends screen.
import { hrefOf } from '../../../../core/routes.js';
import { counted } from '../../../../core/text.js';
import { phaseOf } from '../../../../games/2048/play/save.js';
import type { SavedChallenge } from '../../../../games/2048/play/taken-challenge.js';
import { challengeId, formatChallenge, verdictOf } from '../../../../games/2048/play/challenge.js';
import { answersTo, type KeptChallenge } from '../../../../games/2048/play/kept-challenge.js';
import { removeRow, type FriendRow, type FriendWay } from '../../../features/invite/ways.js';
import { keptChallenges, removeChallenge, removeKeptChallenge, takenChallenges } from './saved.js';

export const TITLE = 'Beat my score';

function rowOf(saved: SavedChallenge): FriendRow {
  const { challenge, game, repeat } = saved;
  const id = challengeId(challenge);
  const { name } = challenge.attempts[0]!;
  const isOver = ['over', 'stopped'].includes(phaseOf(game));
  return {
    href: hrefOf('/challenge/:id', { id }),
    game: '2048',
    title: name,
    detail: `Challenge · ${counted(game.timeline.state.score, 'point')}${repeat ? ' · repeat try' : ''}`,
    stage: isOver ? 'over' : 'your-turn',
    badge: isOver ? 'Finished' : 'Your turn',
    remove: () => removeRow(name, () => removeChallenge(saved)),
  };
}

function keptRowOf(kept: KeptChallenge, all: readonly KeptChallenge[]): FriendRow[] {
  const route = formatChallenge(kept);
  if (!route.ok) return [];
  const { attempts, scores } = kept;
  const friend = attempts[1]?.name;
  const answers = answersTo(kept, all).length;
  const state = answers > 0 ? counted(answers, 'answer') : 'Waiting';
  return [
    {
      href: route.value,
      game: '2048',
      title: friend ?? 'Your challenge',
      detail: friend
        ? `Challenge · ${verdictOf(attempts, scores)}`
        : `${counted(scores[0]!, 'point')} to beat`,
      stage: answers > 0 ? 'over' : 'waiting',
      badge: friend ? 'Finished' : state,
      remove: () =>
        removeRow(friend ?? counted(scores[0]!, 'point'), () => removeKeptChallenge(kept)),
    },
  ];
}

function rows(): FriendRow[] {
  const kept = keptChallenges();
  const dated = [
    ...takenChallenges().map((taken) => ({ date: taken.date, rows: [rowOf(taken)] })),
    ...kept.map((each) => ({ date: each.date, rows: keptRowOf(each, kept) })),
  ];
  return dated.sort((a, b) => b.date.localeCompare(a.date)).flatMap((each) => each.rows);
}

export const BEAT_MY_SCORE: FriendWay = {
  game: '2048',
  title: TITLE,
  pitch: 'Send your 2048 game as a challenge.',
  href: hrefOf('/2048/challenge'),
  isLive: false,
  rows,
};
