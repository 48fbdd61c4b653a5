// One file that holds everything that this browser stores.
import * as v from 'valibot';
import { KEPT_REVIEW_DOCUMENT } from '../../../coach/habits/kept-review.js';
import { SCHEDULE_DOCUMENT } from '../../../coach/habits/schedule.js';
import {
  documentData,
  documentText,
  parseDocument,
  plainDocument,
  type DocumentType,
} from '../../../core/document.js';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { fail, type Result } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import { UNSENT_DOCUMENT } from '../../../online/mancala/unsent.js';
import { checkEntry } from '../../../scores/check.js';
import { SAVE_2048 } from '../../../session/2048-save.js';
import { DAY_LOG_DOCUMENT } from '../../../session/daily/log.js';
import { KEPT_GAME_SCHEMA, STORED_ENTRY_SCHEMA } from '../../../session/kept-game.js';
import { MANCALA_SAVE } from '../../../session/mancala-save.js';
import type { SaveType } from '../../../session/save.js';
import { readOutbox } from '../scores/database.js';
import { allScores, summary } from '../scores/store.js';
import { dayLogName, dayLogs } from './daily.js';
import { storedGames, withUnsaved } from './history.js';
import { identity, IDENTITY_DOCUMENT } from './identity.js';
import { LINK_SAVES_SCHEMA, linkSaves } from './link-saves.js';
import { latestNames, readLatest, setAsideNames } from './local.js';
import { practiceSchedule } from './practice.js';
import { PUZZLE_PROGRESS_DOCUMENT, puzzleProgress } from './puzzle-progress.js';
import { storedReviews } from './reviews.js';
import { DEFAULT_SETTINGS, settings, SETTINGS_DOCUMENT, type Settings } from './settings.js';
import { unsentMoves } from './unsent-moves.js';

export const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const KIND = 'tiltsow backup';

/** Only those in the file: a backup from before a setting existed leaves it as it is. */
const GIVEN_SETTINGS = v.lazy((data) =>
  v.pipe(
    SETTINGS_DOCUMENT.schema,
    v.transform((all): Partial<Settings> =>
      Object.fromEntries(Object.entries(all).filter(([key]) => key in (data as object))),
    ),
  ),
);

const BACKUP_SCHEMA = v.object({
  kind: v.literal(KIND),
  settings: GIVEN_SETTINGS,
  /** The latest games, finished or not, as the text of their saves. */
  saves: v.object({ '2048': v.nullable(v.string()), mancala: v.nullable(v.string()) }),
  scores: v.array(STORED_ENTRY_SCHEMA),
  games: v.array(KEPT_GAME_SCHEMA),
  puzzles: v.optional(PUZZLE_PROGRESS_DOCUMENT.schema),
  reviews: v.optional(v.array(KEPT_REVIEW_DOCUMENT.schema)),
  practice: v.optional(SCHEDULE_DOCUMENT.schema),
  daily: v.optional(v.array(DAY_LOG_DOCUMENT.schema)),
  identity: v.optional(IDENTITY_DOCUMENT.schema),
  /** Those of the identity's player. */
  unsent: v.optional(UNSENT_DOCUMENT.schema),
  links: v.optional(LINK_SAVES_SCHEMA),
  /** The lab's full game, as the text of its save. */
  lab: v.optional(v.string()),
  setAside: v.array(v.string()),
  /** By name, the text of whatever else is stored: a race's moves, or what cannot be read. */
  other: v.record(v.string(), v.string()),
});

export type Backup = v.InferOutput<typeof BACKUP_SCHEMA>;

const BACKUP_DOCUMENT = {
  ...plainDocument('backup', BACKUP_SCHEMA, [(older) => ({ ...older, other: {} })]),
  encode: (backup: Backup) => ({
    ...backup,
    settings: documentData(SETTINGS_DOCUMENT, { ...DEFAULT_SETTINGS, ...backup.settings }),
    puzzles: backup.puzzles && documentData(PUZZLE_PROGRESS_DOCUMENT, backup.puzzles),
    reviews: backup.reviews?.map((review) => documentData(KEPT_REVIEW_DOCUMENT, review)),
    practice: backup.practice && documentData(SCHEDULE_DOCUMENT, backup.practice),
    daily: backup.daily?.map((log) => documentData(DAY_LOG_DOCUMENT, log)),
    identity: backup.identity && documentData(IDENTITY_DOCUMENT, backup.identity),
    unsent: backup.unsent && documentData(UNSENT_DOCUMENT, backup.unsent),
  }),
};

export const backupText = (backup: Backup): string => documentText(BACKUP_DOCUMENT, backup);

export const SAVES: Record<GameName, SaveType<unknown>> = {
  '2048': SAVE_2048,
  mancala: MANCALA_SAVE,
};

/** By name, the stored values that have a field of their own. */
const VALUES: Record<string, DocumentType<unknown>> = {
  settings: SETTINGS_DOCUMENT,
  puzzles: PUZZLE_PROGRESS_DOCUMENT,
  practice: SCHEDULE_DOCUMENT,
  identity: IDENTITY_DOCUMENT,
  'unsent-moves': UNSENT_DOCUMENT,
};

/** A copy of the host's list, which the host gives again. An old one would show games as they are no longer. */
const LEFT_OUT = 'live-games';

const isReadable = (name: string, type: DocumentType<unknown>): boolean =>
  parseDocument(type, readLatest(name) ?? '').ok;

function otherTexts({ daily, links }: Pick<Backup, 'daily' | 'links'>): Backup['other'] {
  const held = new Set([
    LEFT_OUT,
    ...GAME_NAMES,
    'lab',
    ...Object.keys(VALUES).filter((name) => isReadable(name, VALUES[name]!)),
    ...(daily ?? []).map(({ day }) => dayLogName(day)),
    ...Object.keys(links ?? {}),
    ...setAsideNames(),
  ]);
  const names = latestNames('').filter((name) => !held.has(name));
  return Object.fromEntries(names.map((name) => [name, readLatest(name)!]));
}

function gapsInSaves({ saves, setAside }: Backup): string[] {
  return GAME_NAMES.filter((game) => {
    const text = saves[game];
    return text !== null && !isReadable(game, SAVES[game]) && !setAside.includes(text);
  }).map(
    (game) =>
      `It holds a ${GAME_TITLES[game]} save that cannot be read, and no game played in its place.`,
  );
}

async function gapsInScores(): Promise<string[]> {
  // The worker that holds the scores takes an outbox that it cannot read for an empty one.
  const outbox = await readOutbox(new Map());
  const { server, unreadable, problem, waiting } = summary.value ?? {};
  const isConnected = server === 'connected';
  return [
    (outbox ? outbox.size > 0 && waiting === 0 : !isConnected) &&
      'It may lack scores: the browser could not read them.',
    (problem !== undefined || (!isConnected && server !== 'no-server')) &&
      'It holds the scores that this browser saw last; this computer may have more.',
    !!unreadable?.count &&
      `It lacks the ${counted(unreadable.count, 'line')} of the scores file that cannot be read.`,
  ].filter((gap) => gap !== false);
}

function gapsInRows(noun: string, stored: { unreadable: number } | undefined): string[] {
  if (!stored) return [`It lacks the ${noun}s: the browser could not read them.`];
  return stored.unreadable > 0
    ? [`It lacks ${counted(stored.unreadable, noun)} that cannot be read.`]
    : [];
}

/** `gaps` has a sentence for each thing that the backup lacks. */
export async function makeBackup(): Promise<{ backup: Backup; gaps: string[] }> {
  const scores = await allScores().catch(() => undefined);
  const scoreGaps = scores ? await gapsInScores() : gapsInRows('score', undefined);
  const [history, reviewed] = [await storedGames(), await storedReviews()];
  const games = withUnsaved(history?.games) as Backup['games'];
  const ids = new Set(games.map(({ id }) => id));
  const shelves = { daily: dayLogs(), links: linkSaves() };
  const backup: Backup = {
    kind: KIND,
    settings: settings.value,
    saves: { '2048': readLatest('2048'), mancala: readLatest('mancala') },
    scores: scores ?? [],
    games,
    puzzles: puzzleProgress.value,
    reviews: reviewed?.reviews.filter(({ id }) => !history || ids.has(id)),
    practice: practiceSchedule.value,
    identity: identity.value,
    unsent: unsentMoves.value,
    ...shelves,
    lab: readLatest('lab') ?? undefined,
    setAside: setAsideNames().flatMap((name) => readLatest(name) ?? []),
    other: otherTexts(shelves),
  };
  const rowGaps = [...gapsInRows('finished game', history), ...gapsInRows('review', reviewed)];
  return { backup, gaps: [...rowGaps, ...scoreGaps, ...gapsInSaves(backup)] };
}

/** Checks a whole backup, so that a bad one is refused before anything changes. */
export function parseBackup(text: string): Result<Backup> {
  if (!text.includes(`"${KIND}"`))
    return fail(
      'no-backup',
      'This file is not a tiltsow backup. A file of scores goes to Import, on High scores.',
    );
  const backup = parseDocument(BACKUP_DOCUMENT, text);
  if (!backup.ok) return backup;
  for (const [index, entry] of backup.value.scores.entries()) {
    const checked = checkEntry(entry);
    if (!checked.ok)
      return fail(
        'damaged',
        `The backup is damaged at score ${index + 1}. ${checked.error.message}`,
      );
  }
  return backup;
}
