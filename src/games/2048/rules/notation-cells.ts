// What the words of a board file mean as cells.
import { isTile } from './grid.js';
import type { TextRow } from './notation-rows.js';

const EMPTY_MARK = /^(?:[-–—−]|[_.·]+|--|\*\*|null|None)?$/;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;

/** The value of a word, or undefined if it is no cell. */
export type CellReader = (word: string) => number | undefined;

/** Any number, and 0 for an empty cell. */
export function numberOf(word: string): number | undefined {
  if (EMPTY_MARK.test(word)) return 0;
  return NUMBER.test(word) ? Number(word) || 0 : undefined;
}

/** A tile, and 0 for an empty cell. */
export function tileOf(word: string): number | undefined {
  const value = numberOf(word);
  if (!value) return value;
  // Past 2^53 a number near a tile would round to it.
  return isTile(value) && (!/^\d+$/.test(word) || BigInt(word) === BigInt(value))
    ? value
    : undefined;
}

export const isText = (row: TextRow): boolean =>
  row.words.some((word) => numberOf(word) === undefined);
export const isBlank = (row: TextRow): boolean => row.words.every((word) => word === '');
export const isFilled = (row: TextRow): boolean => !isText(row) && !isBlank(row);
export const written = (row: TextRow): string[] => row.words.filter((word) => word !== '');
