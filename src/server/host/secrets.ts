// Ids, codes and tokens that nobody can guess.
import { hash, randomBytes, randomInt } from 'node:crypto';
import { CODE_DIGITS } from '../../online/links.js';

export function newId(): string {
  return randomBytes(8).toString('hex');
}

export function newCode(): string {
  return String(randomInt(10 ** (CODE_DIGITS - 1), 10 ** CODE_DIGITS));
}

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function hashOf(secret: string): string {
  return hash('sha256', secret);
}

/** The same id for the same secret. */
export function idFrom(secret: string): string {
  return hashOf(secret).slice(0, 16);
}
