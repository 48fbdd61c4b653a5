// The ways to name a hosted game: its id, its link, and its code.
import { hrefOf } from '../core/routes.js';

export const GAME_ID = /^[0-9a-f]{16}$/;
export const CODE_DIGITS = 8;

/** A code as it is shown and read aloud: `1234 5678`. */
export function formatCode(code: string): string {
  return `${code.slice(0, CODE_DIGITS / 2)} ${code.slice(CODE_DIGITS / 2)}`;
}

/** The digits of a code as someone typed it, if it is one. */
export function parseCode(text: string): string | undefined {
  const digits = text.normalize('NFKC').replace(/[\s.\p{Pd}]/gu, '');
  return digits.length === CODE_DIGITS && /^\d+$/.test(digits) ? digits : undefined;
}

export function gameLink(address: string, id: string): string {
  return `${address.replace(/\/$/, '')}/${hrefOf('/play/:id', { id })}`;
}

/** The host and the game of the first invitation in a text. */
export function parseGameLink(text: string): { address: string; id: string } | undefined {
  const [, address, id] = /(https?:\/\/[^\s#]{1,500})#\/play\/([0-9a-f]{16})\b/.exec(text) ?? [];
  return address && id
    ? { address: address.replace(/\/(index\.html)?(\?.*)?$/, ''), id }
    : undefined;
}
