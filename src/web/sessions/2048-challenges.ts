// The challenges that this browser has taken up or sent.
import * as v from 'valibot';
import { documentText, parseDocument, plainDocument } from '../../core/document.js';
import { sizeOf } from '../../games/2048/record.js';
import {
  challengeId,
  tilesId,
  type Challenge,
  type OpenedChallenge,
} from '../../session/link/2048-challenge.js';
import {
  challengeSave,
  ChallengeSession,
  parseChallengeSave,
  type SavedChallenge,
  type Taken,
} from '../../session/link/2048-challenge-session.js';
import {
  asKept,
  KEPT_CHALLENGE_DOCUMENT,
  keptChallengeId,
  type KeptChallenge,
} from '../../session/link/2048-kept-challenge.js';
import { LINK_SHELVES, linkSaves, removeLinkSave } from '../platform/storage/link-saves.js';
import { readLatest, replaceLocal } from '../platform/storage/local.js';
import { notify } from '../ui/notices.js';
import { browserHistory, browserPorts, DEVICE_PORTS } from './ports.js';

/** Says by being there that a challenge with its tiles was begun, and then removed. */
const TRIED = plainDocument('tried tiles', v.object({}));
const triedName = (challenge: Challenge): string => `tried:${tilesId(challenge)}`;

const sessions = new Map<string, ChallengeSession>();

/** Those that can be read, newest first. */
export function takenChallenges(): SavedChallenge[] {
  return Object.values(linkSaves(LINK_SHELVES.challenges))
    .map(parseChallengeSave)
    .flatMap((save) => (save.ok ? [save.value] : []))
    .sort((a, b) => b.date.localeCompare(a.date));
}

export function findChallenge(id: string): SavedChallenge | undefined {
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
export function removeChallenge({ challenge, game }: SavedChallenge): () => void {
  const id = challengeId(challenge);
  sessions.delete(id);
  const putBack = removeLinkSave(LINK_SHELVES.challenges + id);
  if (game.timeline.moves !== '') replaceLocal(triedName(challenge), documentText(TRIED, {}));
  return putBack;
}

/** Those that were sent from here, and the answers that were opened here, newest first. */
export function keptChallenges(): KeptChallenge[] {
  return Object.values(linkSaves(LINK_SHELVES.sent))
    .map((text) => parseDocument(KEPT_CHALLENGE_DOCUMENT, text))
    .flatMap((kept) => (kept.ok ? [kept.value] : []))
    .sort((a, b) => b.date.localeCompare(a.date));
}

/** Lists a challenge or an answer on Friends, once, and returns it as it is listed. */
export function keepChallenge(opened: OpenedChallenge): KeptChallenge {
  const [all, id] = [keptChallenges(), keptChallengeId(opened)];
  const known = all.find((other) => keptChallengeId(other) === id);
  if (known) return known;
  const kept = asKept(opened, all, DEVICE_PORTS.now());
  const stored = replaceLocal(LINK_SHELVES.sent + id, documentText(KEPT_CHALLENGE_DOCUMENT, kept));
  if (!stored.ok)
    notify({
      kind: 'warning',
      text: `This challenge is not listed on Friends. ${stored.error.message}`,
    });
  return kept;
}

/** Returns what puts it back. */
export function removeKeptChallenge(kept: KeptChallenge): () => void {
  return removeLinkSave(LINK_SHELVES.sent + keptChallengeId(kept));
}

/** `own`: the game to beat was played here. `tried`: another on the same tiles was. */
export async function pastOf(challenge: Challenge): Promise<'own' | 'tried' | 'new'> {
  const { size, seed, attempts } = challenge;
  const id = challengeId(challenge);
  const played = (await browserHistory.list()).flatMap(({ record }) =>
    record.game === '2048' && record.seed === seed && sizeOf(record) === size ? [record.moves] : [],
  );
  const isSent = keptChallenges().some((kept) => keptChallengeId(kept) === id);
  if (isSent || played.includes(attempts[0]!.moves)) return 'own';
  const isBegun = takenChallenges().some(
    (other) => tilesId(other.challenge) === tilesId(challenge) && other.game.timeline.moves !== '',
  );
  return played.length > 0 || isBegun || readLatest(triedName(challenge)) !== null
    ? 'tried'
    : 'new';
}
