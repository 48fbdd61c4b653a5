// What an Oware puzzle is, and the file that holds them. South moves.
import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../../coach/exercises/progress.js';
import { parseDocument, plainDocument } from '../../../core/document.js';
import { ok, unwrap, type Result } from '../../../core/result.js';
import { wholeNumber } from '../../../core/schema.js';
import type { Position } from '../../sowing/board.js';
import { positionId } from '../../sowing/notation.js';
import { parsePosition } from '../rules/notation.js';

/** Where the puzzles are, within `assets/` and the built app. */
export const PUZZLES_FILE = 'oware-puzzles.json';

export const THEMES = ['capture', 'setUp', 'defence', 'bigPit'] as const;
export type Theme = (typeof THEMES)[number];

/** How many moves ahead the seeds must be counted to find the answer. */
export const DEPTHS: Record<Difficulty, number> = { easy: 2, medium: 4, hard: 6 };

/** A pit's chance as a whole percentage, and the engine's play from it, a digit a move. */
const TRY = v.tuple([wholeNumber(1, 99), v.pipe(v.string(), v.regex(/^[1-6]+$/))]);

const PUZZLE = v.object({
  position: v.pipe(
    v.string(),
    v.check((text) => parsePosition(text).ok, 'not a position'),
  ),
  theme: v.picklist(THEMES),
  difficulty: v.picklist(DIFFICULTIES),
  right: TRY,
  /** One for every other legal pit. */
  wrong: v.array(TRY),
});
export type Puzzle = v.InferOutput<typeof PUZZLE>;

const FILE = plainDocument(
  'puzzles file',
  v.object({ puzzles: v.pipe(v.array(PUZZLE), v.nonEmpty()) }),
);

export function parsePuzzles(text: string): Result<Puzzle[]> {
  const file = parseDocument(FILE, text);
  return file.ok ? ok(file.value.puzzles) : file;
}

export function positionOf({ position }: Puzzle): Position {
  return unwrap(parsePosition(position));
}

/** It stays the same when the puzzles are mined again, so progress and links use it. */
export function idOf({ position }: Puzzle): string {
  return `oware-${positionId(position)}`;
}
