// Putting a backup back without losing what is here, and saying what became of each part.
import { mergeSchedules } from '../../../coach/habits/schedule.js';
import { documentText, parseDocument } from '../../../core/document.js';
import { GAME_NAMES, GAME_TITLES, type GameName } from '../../../core/game.js';
import { messageOf } from '../../../core/result.js';
import { counted, formatNumber } from '../../../core/text.js';
import { UNSENT_DOCUMENT } from '../../../online/mancala/unsent.js';
import { MANCALA_SAVE } from '../../../session/mancala-save.js';
import { gameInProgress } from '../../../session/save.js';
import { restoreScores, scoresService } from '../scores/store.js';
import { SAVES, type Backup } from './backup.js';
import { restoreDayLog } from './daily.js';
import { keepGames, storedGames } from './history.js';
import { isPlayingAs, restoreIdentity } from './identity.js';
import { restoreLinkSave } from './link-saves.js';
import { outcomeOf, readLatest, restoreAside, restoreLocal, type Outcome } from './local.js';
import { practiceSchedule } from './practice.js';
import { NO_PUZZLE_PROGRESS, restorePuzzleProgress } from './puzzle-progress.js';
import { keepReviews, storedReviews } from './reviews.js';
import { DEFAULT_SETTINGS, settings, type Settings } from './settings.js';
import { restoreUnsentMoves } from './unsent-moves.js';

/** What a save may hold. Each gives way only to itself, or to one further down. */
const STAGES = ['damaged', 'last game', 'series', 'game in progress', 'newer'] as const;
type Stage = (typeof STAGES)[number];

/** The app notes these by itself. */
const UNCHOSEN: readonly string[] = ['offered', 'acceptsAssistedMark'] satisfies (keyof Settings)[];

const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);
const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

function stageOf(game: GameName, text: string | null): Stage {
  if (text === null) return 'last game';
  const saved = gameInProgress(SAVES[game], text);
  if (!saved.ok) return saved.error.code === 'newer-format' ? 'newer' : 'damaged';
  if (saved.value !== null) return 'game in progress';
  const match = parseDocument(MANCALA_SAVE, text);
  if (!match.ok) return 'last game';
  // A finished match is the first of a series.
  const { series, timeline } = match.value.game;
  return series || timeline.moves !== '' ? 'series' : 'last game';
}

function takesOver(game: GameName, text: string): boolean {
  const [ours, theirs] = [stageOf(game, readLatest(game)), stageOf(game, text)];
  return (
    theirs !== 'damaged' && theirs !== 'newer' && STAGES.indexOf(theirs) >= STAGES.indexOf(ours)
  );
}

function restoreSave(game: GameName, text: string | null): Outcome[] {
  if (text === null) return [];
  if (takesOver(game, text)) {
    const here = readLatest(game);
    const saved = parseDocument(SAVES[game], here ?? '');
    const hasResults = saved.ok && saved.value.undelivered.length > 0;
    return [restoreLocal(game, text, hasResults || stageOf(game, here) !== 'last game')];
  }
  return stageOf(game, text) === 'last game' ? [] : [restoreAside(text)];
}

/** Only the player who made a move can send it. */
function restoreUnsent({ unsent, identity }: Backup): Outcome[] {
  if (!unsent?.moves.length) return [];
  const outcome = isPlayingAs(identity?.player)
    ? outcomeOf(restoreUnsentMoves(unsent.moves))
    : restoreAside(documentText(UNSENT_DOCUMENT, unsent));
  return unsent.moves.map(() => outcome);
}

/** Nothing, unless the player has chosen one of the settings that would change. */
function replacedSettings(theirs: Partial<Settings>): string[] {
  const ours = settings.value;
  const keys = (Object.keys(theirs) as (keyof Settings)[]).filter(
    (key) => !UNCHOSEN.includes(key) && differ(ours[key], theirs[key]),
  );
  if (!keys.some((key) => differ(ours[key], DEFAULT_SETTINGS[key]))) return [];
  const named = (['name', 'theme'] as const).filter((key) => keys.includes(key));
  const rest = keys.length - named.length;
  return [
    ...named.map((key) => `your ${key} (${ours[key] || 'none'} becomes ${theirs[key] || 'none'})`),
    ...(rest > 0 ? [counted(rest, named.length > 0 ? 'other setting' : 'setting')] : []),
  ];
}

/** What to ask before a restore; undefined if it replaces nothing of the player's. */
export function questionBefore(backup: Backup): string | undefined {
  const games = GAME_NAMES.flatMap((game) => {
    const [here, text] = [readLatest(game), backup.saves[game]];
    const stage = stageOf(game, here);
    const isLost = text !== null && text !== here && takesOver(game, text);
    return isLost && stage !== 'last game' && stage !== 'damaged'
      ? [`your ${GAME_TITLES[game]} ${stage}`]
      : [];
  });
  const lab = readLatest('lab') ?? '';
  const isLabLost = (backup.lab ?? lab) !== lab && /"moves":"\w/.test(lab);
  const all = [
    ...games,
    ...(isLabLost ? ['your game in the lab'] : []),
    ...replacedSettings(backup.settings),
  ];
  if (all.length === 0) return undefined;
  return `It replaces ${listed(all)}. Its scores and other games are added to yours.`;
}

/** One kind of thing in a backup, and what became of each. A single thing has no `noun`. */
type Part = { readonly outcomes: readonly Outcome[] } & (
  { readonly noun: string; readonly plural?: string } | { readonly title: string }
);

function describe(parts: readonly Part[], outcome: Outcome): string {
  return listed(
    parts.flatMap((part) => {
      const count = part.outcomes.filter((each) => each === outcome).length;
      if (count === 0) return [];
      if ('title' in part) return [part.title];
      const all = counted(part.outcomes.length, part.noun, part.plural);
      return [count === part.outcomes.length ? all : `${formatNumber(count)} of ${all}`];
    }),
  );
}

/** Stores the rows that are news. `isHere` is undefined where the database does not answer. */
async function restoreRows<Row>(
  rows: readonly Row[],
  isHere: ((row: Row) => boolean) | undefined,
  keep: (rows: Row[]) => Promise<boolean>,
): Promise<Outcome[]> {
  const isKept = !!isHere && (await keep(rows.filter((row) => !isHere(row))));
  return rows.map((row) => outcomeOf(isKept || !!isHere?.(row)));
}

async function restoreDatabases({
  scores,
  games,
  reviews = [],
}: Backup): Promise<{ parts: Part[]; cause?: string }> {
  let cause: string | undefined;
  const isScored = await restoreScores(scores)
    // A change of nothing answers whether the earlier ones are safe.
    .then(async () => (await scoresService()).change([]))
    .catch((error: unknown) => ((cause = messageOf(error)), false));
  const [history, reviewed] = [await storedGames(), await storedReviews()];
  const dates = new Map(history?.games.map(({ id, date }) => [id, date]));
  const ids = new Set(reviewed?.reviews.map(({ id }) => id));
  const parts = [
    { noun: 'score', outcomes: scores.map(() => outcomeOf(isScored)) },
    {
      noun: 'finished game',
      outcomes: await restoreRows(
        games,
        history && (({ id, date }) => date <= (dates.get(id) ?? '')),
        keepGames,
      ),
    },
    {
      noun: 'review',
      outcomes: await restoreRows(reviews, reviewed && (({ id }) => ids.has(id)), keepReviews),
    },
  ];
  return { parts, ...(cause !== undefined && { cause }) };
}

/** The small and irreplaceable go first, in case room runs out. */
function restoreLocalParts(backup: Backup): Part[] {
  const { identity, puzzles, practice, lab } = backup;
  const single = (title: string, isStored: boolean | undefined): Part => ({
    title,
    outcomes: isStored === undefined ? [] : [outcomeOf(isStored)],
  });
  const hasIdentity = identity?.player ?? identity?.name;
  const hasPractice = practice && Object.keys(practice.cards).length > 0;
  return [
    single(
      identity?.player ? 'your seats in live games' : 'your name for friends',
      hasIdentity ? restoreIdentity(identity!) : undefined,
    ),
    { noun: 'unsent live move', outcomes: restoreUnsent(backup) },
    single('your settings', settings.store(backup.settings)),
    ...GAME_NAMES.map((game) => ({
      title: `the ${GAME_TITLES[game]} save`,
      outcomes: restoreSave(game, backup.saves[game]),
    })),
    single(
      'puzzle progress',
      puzzles && differ(puzzles, NO_PUZZLE_PROGRESS) ? restorePuzzleProgress(puzzles) : undefined,
    ),
    single(
      'the practice schedule',
      hasPractice ? practiceSchedule.store((ours) => mergeSchedules(ours, practice)) : undefined,
    ),
    {
      noun: 'day of daily challenges',
      plural: 'days of daily challenges',
      outcomes: (backup.daily ?? []).map(restoreDayLog),
    },
    {
      noun: 'game by link',
      plural: 'games by link',
      outcomes: Object.entries(backup.links ?? {}).map(([name, text]) =>
        restoreLinkSave(name, text),
      ),
    },
    // The lab checks its own save when it opens, and sets a damaged one aside.
    { title: 'the lab’s game', outcomes: lab === undefined ? [] : [restoreLocal('lab', lab)] },
    {
      noun: 'other item',
      outcomes: [
        ...Object.entries(backup.other).map(([name, text]) =>
          (readLatest(name) ?? text) === text ? restoreLocal(name, text) : restoreAside(text),
        ),
        ...backup.setAside.map((text) => outcomeOf(restoreAside(text) !== 'refused')),
      ],
    },
  ];
}

/** Restores every part that it can, whatever becomes of the others. */
export async function restoreBackup(backup: Backup): Promise<{ text: string; failed: boolean }> {
  const local = restoreLocalParts(backup);
  const { parts: rows, cause = 'The browser’s storage is full or blocked.' } =
    await restoreDatabases(backup);
  const parts = [...rows, ...local];
  const [refused, restored, aside] = (['refused', 'restored', 'set-aside'] as const).map(
    (outcome) => describe(parts, outcome),
  );
  const sentences = [
    refused && `Not restored: ${refused}. ${cause} Keep the file, and try again.`,
    restored && `Restored ${restored}.`,
    aside && `Set aside, being unreadable or at odds with what is here: ${aside}.`,
  ];
  return { text: sentences.filter(Boolean).join(' '), failed: refused !== '' };
}
