// The older formats of a backup, which had a field for each kind of thing.
import type { Migration } from '../core/document.js';
import { digest } from '../scores/digest.js';

interface Format2 {
  readonly settings: object;
  readonly saves: Record<string, string | null>;
  readonly scores: object[];
  readonly games: { id: string }[];
  readonly reviews?: { id: string }[];
  readonly daily?: { day: string }[];
  readonly puzzles?: object;
  readonly practice?: { cards: object };
  readonly identity?: { name?: string; player?: object };
  readonly unsent?: { moves: object[] };
  readonly lab?: string;
  readonly links?: Record<string, string>;
  readonly other: Record<string, string>;
}

/** Format 2 held this for a player who had never opened the puzzles. */
const NO_PUZZLES =
  '{"format":1,"theme":"any","difficulty":"easy","difficulty2048":"easy","outcomes":{}}';

function rowsOf(old: Format2): object {
  const { puzzles, practice, identity, unsent } = old;
  const rows = [
    ['settings', old.settings],
    ['lab', old.lab],
    ['puzzles', JSON.stringify(puzzles) !== NO_PUZZLES && puzzles],
    ['practice', Object.keys(practice?.cards ?? {}).length && practice],
    ['identity', (identity?.player ?? identity?.name) && identity],
    ['unsent-moves', unsent?.moves.length && unsent],
    ...old.scores.map((each) => [`scores:${digest(JSON.stringify(each))}`, { format: 1, ...each }]),
    ...old.games.map((game) => [`games:${game.id}`, game]),
    ...(old.reviews ?? []).map((review) => [`reviews:${review.id}`, review]),
    ...(old.daily ?? []).map((log) => [`daily:${log.day}`, log]),
    ...Object.entries({ ...old.saves, ...old.links, ...old.other }),
  ];
  return Object.fromEntries(rows.filter(([, stored]) => stored)) as object;
}

export const BACKUP_MIGRATIONS: readonly Migration[] = [
  (older) => ({ ...older, other: {} }),
  (older) => ({ ...older, rows: rowsOf(older as unknown as Format2) }),
  (older) => ({ ...older, profiles: [] }),
];
