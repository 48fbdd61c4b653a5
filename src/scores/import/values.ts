// Games, variants, marks and scores as people and spreadsheets spell them. What is not understood
// is passed on as it is, for `checkEntry` to name.
import { isTwoPlayer, opponentAt } from '../../core/two-player.js';
import { findKind, GAME_KINDS } from '../../games/registry.js';

const NOTHING = /^(?:[-–—]*|n\/a|null|none)$/;
const YES = /^(?:yes|y|true|1|x|✓|✔|assisted)$/;
const NO = /^(?:no|n|false|0)$/;
const GROUPED = /^[1-9]\d{0,2}([,. '’_])\d{3}(?:\1\d{3})*(?=(?:(?!\1)[.,]0+)?$)/;
const DECIMAL = /^\d+(?:[.,]\d+)?(?:e\+?\d+)?$/;

/** A cell without case, width or a closing full stop; empty if it only says "nothing". */
export function keyword(cell: string): string {
  if (cell === '') return cell;
  const word = cell.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  return NOTHING.test(word) ? '' : word;
}

/** True for a number such as `5.000`, which is either five or five thousand. */
export function isAmbiguousScore(cell: string): boolean {
  return /^[1-9]\d{0,2}\.000$/.test(cell);
}

/** A score: `5120`, `5,120`, `5 120`, `5.120`, `5120.0`, `5.12E+03` or `5120 pts`. */
export function readScore(cell: string): number | string {
  if (/^\d{1,15}$/.test(cell)) return Number(cell);
  const text = keyword(cell).replace(/^['+]| ?(?:points|pts|stones)$/g, '');
  // Scores are whole, so three digits after a point or a comma are thousands.
  const grouped = GROUPED.exec(text)?.[0].replace(/\D/g, '');
  const value = Number(grouped ?? (DECIMAL.test(text) ? text.replace(',', '.') : NaN));
  return Number.isSafeInteger(value) ? value : cell;
}

/** A game's name; empty if the cell names none. */
export function readGameName(cell: string): string {
  if (findKind(cell)) return cell;
  const word = keyword(cell);
  // A spreadsheet takes a name of digits for a number, and may write it `2,048`.
  const kind =
    GAME_KINDS.find(({ name, aliases }) => name === word || aliases?.includes(word)) ??
    findKind(String(readScore(cell)));
  return kind?.name ?? (word && cell);
}

/** A variant as the scores file has it; the standard one if the cell names none. */
export function readVariant(cell: string, game: string): string {
  const variants = findKind(game)?.variants;
  const word = keyword(cell);
  const isStandard = /^(?:standard(?: rules)?|default|classic|)$/.test(word);
  const known = isStandard ? variants?.standard : variants?.expand?.(word);
  if (known) return known;
  const variant = word.replace(/ *[,+] */g, '+').replaceAll(' ', '-');
  return /^[\w+-]+$/.test(variant) ? variant : cell;
}

/** One of the computer's levels, or else the cell as it is. */
export function readLevel(cell: string): string {
  const word = keyword(cell);
  const isLevel = GAME_KINDS.some((kind) => isTwoPlayer(kind) && opponentAt(kind, word));
  return word && (isLevel ? word : cell);
}

export function readMark(cell: string): boolean | string {
  const word = keyword(cell);
  if (word === '' || NO.test(word)) return false;
  return YES.test(word) || cell;
}
