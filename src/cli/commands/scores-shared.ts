// What the score commands have in common: their flags, and reading the file with its report.
import type { GameName } from '../../core/game.js';
import { listScores, scoresPath } from '../../node/scores/store.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { readVariant } from '../../scores/import/values.js';
import type { Selection } from '../../scores/ranking.js';
import type { UnreadableLine } from '../../scores/text-format.js';
import { warn } from '../io/output.js';
import { unreadableReport } from '../unreadable-report.js';

/** The flags of `tiltsow scores`, which its subcommands take too. */
export interface ScoresOptions {
  readonly game?: GameName;
  readonly variant?: string;
  readonly unassisted?: boolean;
  readonly json?: boolean;
}

/** The entries of one game that the flags select. */
export function selectionOf(
  game: GameName,
  { variant = '', unassisted }: ScoresOptions,
): Selection {
  return { game, variant: readVariant(variant.trim(), game), hideAssisted: unassisted };
}

/** Says on stderr which lines of a scores file cannot be read, if there are any. */
export function reportUnreadable(file: string, lines: readonly UnreadableLine[]): void {
  if (lines.length > 0) warn(unreadableReport(file, lines).join('\n'));
}

/** Every entry, after reporting the lines that cannot be read. */
export async function readEntries(): Promise<ScoreEntry[]> {
  const { entries, unreadable } = await listScores();
  reportUnreadable(scoresPath(), unreadable);
  return entries;
}
