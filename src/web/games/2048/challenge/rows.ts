// "Beat my score", on the Friends screen.
import { hrefOf } from '../../../../core/routes.js';
import * as live from '../../../../messages/compiled/live.js';
import * as say from '../../../../messages/compiled/challenge.js';
import { phaseOf } from '../../../../games/2048/play/save.js';
import type { SavedChallenge } from '../../../../games/2048/play/taken-challenge.js';
import { challengeId, formatChallenge, verdictOf } from '../../../../games/2048/play/challenge.js';
import { answersTo, type KeptChallenge } from '../../../../games/2048/play/kept-challenge.js';
import { removeRow, type FriendRow } from '../../../features/invite/ways.js';
import { keptChallenges, removeChallenge, removeKeptChallenge, takenChallenges } from './saved.js';

function rowOf(saved: SavedChallenge): FriendRow {
  const { challenge, game, repeat } = saved;
  const id = challengeId(challenge);
  const { name } = challenge.attempts[0]!;
  const isOver = ['over', 'stopped'].includes(phaseOf(game));
  return {
    href: hrefOf('/challenge/:id', { id }),
    game: '2048',
    title: name,
    detail:
      say.rowTaken({ score: game.timeline.state.score }) + (repeat ? ` · ${say.repeatTry}` : ''),
    stage: isOver ? 'over' : 'your-turn',
    badge: isOver ? say.finished : live.stageYourTurn,
    remove: () => removeRow(() => removeChallenge(saved)),
  };
}

function keptRowOf(kept: KeptChallenge, all: readonly KeptChallenge[]): FriendRow[] {
  const route = formatChallenge(kept);
  if (!route.ok) return [];
  const { attempts, scores } = kept;
  const friend = attempts[1]?.name;
  const answers = answersTo(kept, all).length;

  return [
    {
      href: route.value,
      game: '2048',
      title: friend ?? say.yours,
      detail: friend
        ? say.rowAnswered({ verdict: verdictOf(attempts, scores) })
        : say.pointsToBeat({ score: scores[0]! }),
      stage: answers > 0 ? 'over' : 'waiting',
      badge: friend ? say.finished : say.answers({ count: answers }),
      remove: () => removeRow(() => removeKeptChallenge(kept)),
    },
  ];
}

/** Newest first. */
export function challengeRows(): FriendRow[] {
  const kept = keptChallenges();
  const dated = [
    ...takenChallenges().map((taken) => ({ date: taken.date, rows: [rowOf(taken)] })),
    ...kept.map((each) => ({ date: each.date, rows: keptRowOf(each, kept) })),
  ];
  return dated.sort((a, b) => b.date.localeCompare(a.date)).flatMap((each) => each.rows);
}
