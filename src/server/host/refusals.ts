// How the host says no.
import { FailureError, type Failure } from '../../core/result.js';

/** Any other code refuses a request that does not fit the game as it stands: 409. */
const STATUSES: Record<string, number> = {
  'bad-request': 400,
  'bad-date': 400,
  'bad-name': 400,
  'empty-name': 400,
  'long-name': 400,
  'illegal-move': 400,
  'wrong-game': 400,
  'wrong-score': 400,
  'bad-token': 401,
  'banned-name': 403,
  'no-seat': 403,
  'not-inviter': 403,
  'not-nearby': 403,
  'wrong-origin': 403,
  'not-begun': 404,
  'not-found': 404,
  'wrong-method': 405,
  'too-large': 413,
  'too-many-games': 429,
  'too-many-greetings': 429,
  'too-many-requests': 429,
  'too-many-sockets': 429,
  busy: 429,
  fault: 500,
  'database-away': 503,
  'database-damaged': 503,
};

export function statusOf({ code }: Failure): number {
  return STATUSES[code] ?? 409;
}

export function refusal(code: string, message: string): FailureError {
  return new FailureError({ code, message });
}

export function failureOf(error: unknown): Failure {
  return error instanceof FailureError
    ? { code: error.code, message: error.message }
    : { code: 'fault', message: 'The host has a fault, which is in its log.' };
}

export function refusalBody(error: Failure): string {
  return JSON.stringify({ error });
}
