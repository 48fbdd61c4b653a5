// One file that holds everything, and putting it back without losing what is here.
import { KEPT_REVIEW_DOCUMENT } from '../../../coach/habits/kept-review.js';
import { mergeSchedules, SCHEDULE_DOCUMENT } from '../../../coach/habits/schedule.js';
import * as v from 'valibot';
import {
  documentData,
  documentText,
  parseDocument,
  plainDocument,
} from '../../../core/document.js';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { fail, ok, unwrap, type Result } from '../../../core/result.js';
import { counted } from '../../../core/text.js';
import { SAVE_2048 } from '../../../session/2048-save.js';
import { KEPT_GAME_SCHEMA, STORED_ENTRY_SCHEMA } from '../../../session/kept-game.js';
import { MANCALA_SAVE } from '../../../session/mancala-save.js';
import { gameInProgress, type SaveType } from '../../../session/save.js';
import { DAY_LOG_DOCUMENT } from '../../../session/daily/log.js';
import { checkEntry } from '../../../scores/check.js';
import { allScores, restoreScores, summary } from '../scores/store.js';
import { dayLogs, restoreDayLogs } from './daily.js';
import { keepGames, listGames } from './history.js';
import { identity, IDENTITY_DOCUMENT, restoreIdentity } from './identity.js';
import { LINK_SAVES_SCHEMA, linkSaves, restoreLinkSaves } from './link-saves.js';
import { readLatest, replaceLocal, setAside, setAsideNames } from './local.js';
import {
  PUZZLE_PROGRESS_DOCUMENT,
  puzzleProgress,
  restorePuzzleProgress,
} from './puzzle-progress.js';
import { practiceSchedule } from './practice.js';
import { keepReviews, listReviews } from './reviews.js';
import { settings, SETTINGS_DOCUMENT } from './settings.js';

export const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const BACKUP_SCHEMA = v.object({
  kind: v.literal('tiltsow backup'),
  settings: SETTINGS_DOCUMENT.schema,
  /** The games in progress, as the text of their saves. */
  saves: v.object({ '2048': v.nullable(v.string()), mancala: v.nullable(v.string()) }),
  scores: v.array(STORED_ENTRY_SCHEMA),
  games: v.array(KEPT_GAME_SCHEMA),
  puzzles: v.optional(PUZZLE_PROGRESS_DOCUMENT.schema),
  reviews: v.optional(v.array(KEPT_REVIEW_DOCUMENT.schema)),
  practice: v.optional(SCHEDULE_DOCUMENT.schema),
  daily: v.optional(v.array(DAY_LOG_DOCUMENT.schema)),
  identity: v.optional(IDENTITY_DOCUMENT.schema),
  links: v.optional(LINK_SAVES_SCHEMA),
  /** The lab's full game, as the text of its save. */
  lab: v.optional(v.string()),
  setAside: v.array(v.string()),
});

export type Backup = v.InferOutput<typeof BACKUP_SCHEMA>;

const BACKUP_DOCUMENT = {
  ...plainDocument('backup', BACKUP_SCHEMA),
  encode: (backup: Backup) => ({
    ...backup,
    settings: documentData(SETTINGS_DOCUMENT, backup.settings),
    puzzles: backup.puzzles && documentData(PUZZLE_PROGRESS_DOCUMENT, backup.puzzles),
    reviews: backup.reviews?.map((review) => documentData(KEPT_REVIEW_DOCUMENT, review)),
    practice: backup.practice && documentData(SCHEDULE_DOCUMENT, backup.practice),
    daily: backup.daily?.map((log) => documentData(DAY_LOG_DOCUMENT, log)),
    identity: backup.identity && documentData(IDENTITY_DOCUMENT, backup.identity),
  }),
};

export const backupText = (backup: Backup): string => documentText(BACKUP_DOCUMENT, backup);

const SAVES: Record<GameName, SaveType<unknown>> = { '2048': SAVE_2048, mancala: MANCALA_SAVE };

/** Whether a save holds a game in progress, or why it cannot be read. */
function isInProgress(game: GameName, text: string): Result<boolean> {
  const saved = gameInProgress(SAVES[game], text);
  return saved.ok ? ok(saved.value !== null) : saved;
}

function holdsGameInProgress(game: GameName, text: string | null): boolean {
  const answer = isInProgress(game, text ?? '');
  return answer.ok && answer.value;
}

export async function makeBackup(): Promise<Backup> {
  return {
    kind: 'tiltsow backup',
    settings: settings.value,
    saves: { '2048': readLatest('2048'), mancala: readLatest('mancala') },
    scores: await allScores(),
    games: (await listGames()) as Backup['games'],
    puzzles: puzzleProgress.value,
    reviews: await listReviews(),
    practice: practiceSchedule.value,
    daily: dayLogs(),
    identity: identity.value,
    links: linkSaves(),
    lab: readLatest('lab') ?? undefined,
    setAside: setAsideNames().flatMap((name) => readLatest(name) ?? []),
  };
}

export function gapsIn({ saves }: Backup): string[] {
  const unreadableSaves = GAME_NAMES.filter((game) => {
    const text = saves[game];
    return (
      text !== null &&
      !isInProgress(game, text).ok &&
      !setAsideNames().some((name) => readLatest(name) === text)
    );
  });
  const { server, unreadable, problem } = summary.value ?? {};
  return [
    ...unreadableSaves.map(
      (game) =>
        `It holds a ${GAME_TITLES[game]} save that cannot be read, and no game played in its place.`,
    ),
    (problem !== undefined || (server !== 'connected' && server !== 'no-server')) &&
      'It holds the scores that this browser saw last; this computer may have more.',
    unreadable &&
      unreadable.count > 0 &&
      `It lacks the ${counted(unreadable.count, 'line')} of the scores file that cannot be read.`,
  ].filter((gap) => gap !== false && gap !== undefined);
}

/** Checks a whole backup, so that a bad one is refused before anything changes. */
export function parseBackup(text: string): Result<Backup> {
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

/** The games whose save a restore brings back: those in progress, and not here already. */
function incomingGames({ saves }: Backup): GameName[] {
  return GAME_NAMES.filter(
    (game) => holdsGameInProgress(game, saves[game]) && saves[game] !== readLatest(game),
  );
}

/** The games in progress here that a restore would replace, by title. */
export function displacedGames(backup: Backup): string[] {
  return incomingGames(backup)
    .filter((game) => holdsGameInProgress(game, readLatest(game)))
    .map((game) => `${GAME_TITLES[game]} game`);
}

/** The lab checks its own save when it opens, and sets a damaged one aside. */
function restoreLabGame(text: string): void {
  const current = readLatest('lab');
  if (current === text) return;
  if (current !== null) unwrap(setAside('lab', current));
  unwrap(replaceLocal('lab', text));
}

/** Adds a backup's scores, games and puzzles, and takes over its settings and saves. Rejects with the cause. */
export async function restoreBackup(backup: Backup): Promise<string> {
  await restoreScores(backup.scores);
  const dates = new Map((await listGames()).map(({ id, date }) => [id, date]));
  if (!(await keepGames(backup.games.filter(({ id, date }) => date > (dates.get(id) ?? ''))))) {
    throw new Error(
      'The finished games could not be stored: the browser’s storage is full or blocked.',
    );
  }
  for (const game of incomingGames(backup)) {
    if (holdsGameInProgress(game, readLatest(game))) unwrap(setAside(game, readLatest(game)!));
    unwrap(replaceLocal(game, backup.saves[game]!));
  }
  const unreadable = GAME_NAMES.flatMap((game) => {
    const text = backup.saves[game];
    return text === null || isInProgress(game, text).ok ? [] : [text];
  });
  for (const text of [...backup.setAside, ...unreadable]) unwrap(setAside('restored', text));
  if (backup.puzzles) restorePuzzleProgress(backup.puzzles);
  const reviewed = new Set((await listReviews()).map(({ id }) => id));
  if (backup.reviews && !(await keepReviews(backup.reviews.filter(({ id }) => !reviewed.has(id)))))
    throw new Error('The reviews could not be stored: the browser’s storage is full or blocked.');
  const { practice } = backup;
  if (practice) practiceSchedule.update((ours) => mergeSchedules(ours, practice));
  if (!restoreDayLogs(backup.daily ?? []))
    throw new Error(
      'The daily challenges could not be stored: the browser’s storage is full or blocked.',
    );
  if (backup.identity) restoreIdentity(backup.identity);
  if (!restoreLinkSaves(backup.links ?? {}))
    throw new Error(
      'The games with friends could not be stored: the browser’s storage is full or blocked.',
    );
  if (backup.lab !== undefined) restoreLabGame(backup.lab);
  settings.update(backup.settings);
  const warning =
    unreadable.length > 0 ? ' A saved game in it could not be read, and is set aside.' : '';
  return `Restored ${counted(backup.scores.length, 'score')}, ${counted(backup.games.length, 'finished game')} and your settings.${warning}`;
}
