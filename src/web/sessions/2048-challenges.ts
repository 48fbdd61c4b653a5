// The challenges that this browser has taken up.
import { challengeId } from '../../session/link/2048-challenge.js';
import {
  challengeSave,
  ChallengeSession,
  parseChallengeSave,
  type SavedChallenge,
  type Taken,
} from '../../session/link/2048-challenge-session.js';
import { LINK_SHELVES, linkSaves, removeLinkSave } from '../platform/storage/link-saves.js';
import { browserPorts } from './ports.js';

const sessions = new Map<string, ChallengeSession>();

/** Those that can be read, newest first. */
export function takenChallenges(): SavedChallenge[] {
  return Object.values(linkSaves(LINK_SHELVES.challenges))
    .map(parseChallengeSave)
    .flatMap((save) => (save.ok ? [save.value] : []))
    .sort((a, b) => b.date.localeCompare(a.date));
}

export function findChallenge(id: string): Taken | undefined {
  return takenChallenges().find(({ challenge }) => challengeId(challenge) === id);
}

/** Goes on with the challenge's game, or starts it. */
export function challengeSession(taken: Taken): ChallengeSession {
  const id = challengeId(taken.challenge);
  if (!sessions.has(id)) {
    const ports = browserPorts(LINK_SHELVES.challenges + id, challengeSave(taken));
    sessions.set(id, new ChallengeSession(ports, taken));
  }
  return sessions.get(id)!;
}

/** Returns what puts the challenge back. */
export function removeChallenge(id: string): () => void {
  sessions.delete(id);
  return removeLinkSave(LINK_SHELVES.challenges + id);
}
