// What the score commands have in common: their flags, and reading the file with its report.
import type { GameName } from '../../core/game.js';
import { listScores, scoresPath } from '../../node/scores/store.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { readVariant } from '../../scores/import/values.js';
import type { Selection } from '../../scores/ranking.js';
import { reportUnreadable } from '../unreadable-report.js';

/** The flags of `tiltsow scores`, which its subcommands take too. */
export interface ScoresOptions {
  readonly game?: GameName;
  readonly variant?: string;
  readonly unassisted?: boolean;
  readonly json?: boolean;
}

export function selectionOf(
  game: GameName,
  { variant = '', unassisted }: ScoresOptions,
): Selection {
  return { game, variant: readVariant(variant.trim(), game), hideAssisted: unassisted };
}

/** Every entry, after reporting the lines that cannot be read. */
export async function readEntries(): Promise<ScoreEntry[]> {
  const { entries, unreadable } = await listScores();
  reportUnreadable(scoresPath(), unreadable);
  return entries;
}
