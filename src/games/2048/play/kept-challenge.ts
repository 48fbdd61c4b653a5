// A challenge as its sender keeps it: the one that went out, or an answer that came back.
import * as v from 'valibot';
import { plainDocument } from '../../../core/document.js';
import { wholeNumber } from '../../../core/schema.js';
import { digest } from '../../../scores/digest.js';
import {
  ATTEMPT_SCHEMA,
  challengeId,
  scoresOf,
  type Challenge,
  type OpenedChallenge,
} from './challenge.js';

const SHAPE = v.object({
  date: v.string(),
  size: wholeNumber(0),
  seed: v.string(),
  attempts: v.pipe(v.array(ATTEMPT_SCHEMA), v.minLength(1)),
  /** One for each attempt, stored so that a list need not replay the games. */
  scores: v.array(wholeNumber(0)),
});

export type KeptChallenge = v.InferOutput<typeof SHAPE>;

export const KEPT_CHALLENGE_DOCUMENT = plainDocument('challenge', SHAPE);

/** Each answer has its own. */
export function keptChallengeId(challenge: Challenge): string {
  const answer = challenge.attempts[1];
  return challengeId(challenge) + (answer ? `-${digest(`${answer.name} ${answer.moves}`)}` : '');
}

export function answersTo(challenge: Challenge, kept: readonly KeptChallenge[]): KeptChallenge[] {
  const id = challengeId(challenge);
  return kept.filter((other) => other.attempts.length > 1 && challengeId(other) === id);
}

/** A second answer under one name is a repeat, even from a browser that forgot the first. */
export function asKept(
  opened: OpenedChallenge,
  kept: readonly KeptChallenge[],
  date: string,
): KeptChallenge {
  const { size, seed, attempts } = opened;
  const isRepeat = answersTo(opened, kept).some(
    (other) => other.attempts[1]!.name === attempts[1]?.name,
  );
  const marked = attempts.map((attempt, seat) =>
    seat === 1 && isRepeat ? { ...attempt, repeat: true } : attempt,
  );
  return { date, size, seed, attempts: marked, scores: scoresOf(opened) };
}
