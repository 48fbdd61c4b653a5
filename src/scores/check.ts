// What makes an entry valid. Written by hand, because it runs on every line of a large file.
import type { GameKind } from '../core/game-kind.js';
import { fail, ok, type Result } from '../core/result.js';
import { quote } from '../core/text.js';
import { findKind, GAME_KINDS } from '../games/registry.js';
import * as say from '../messages/compiled/score-faults.js';
import { formatList } from '../messages/format.js';
import { corrected, type ScoreEntry } from './entry.js';
import { checkStoredName } from './name.js';

const VARIANT = /^[\w+-]{1,80}$/;
const LEVEL = /^[^\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]{0,40}$/u;
const ID = /^[^\s\p{C}]{1,200}$/u;
const UTC_TIME =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z$/;
/** A time that needs no respelling: with milliseconds, on a day that every month has. */
const PLAIN_TIME = /-(?:[01]\d|2[0-8])T.{8}\./;

const WRONG: Record<keyof ScoreEntry, (shown: { value: string }) => string> = {
  game: ({ value }) =>
    say.wrongGame({
      value,
      games: formatList(
        GAME_KINDS.map(({ name }) => name),
        'disjunction',
      ),
    }),
  variant: ({ value }) => say.wrongVariant({ value, size: '4x4', standard: 'standard' }),
  name: say.wrongName,
  score: say.wrongScore,
  level: say.wrongLevel,
  assisted: ({ value }) => say.wrongMark({ value, yes: 'yes', no: 'no' }),
  date: ({ value }) => say.wrongDate({ value, example: '2026-01-31T18:30:00Z' }),
  id: say.wrongId,
};

function wrong(field: keyof ScoreEntry, value: unknown): Result<never> {
  if (value === undefined || value === '') return fail('bad-entry', say.missing({ field }));
  const shown = typeof value === 'object' ? '{…}' : quote(`${value as string | number | boolean}`);
  return fail('bad-entry', WRONG[field]({ value: shown }));
}

function matches(pattern: RegExp, value: unknown): value is string {
  return typeof value === 'string' && pattern.test(value);
}

/**
 * The first release's import could file a row under the other game's variant. Such an entry gets
 * the variant and the id that importing its row gives now.
 */
function repaired(kind: GameKind, entry: ScoreEntry): ScoreEntry {
  if (!GAME_KINDS.some((other) => other !== kind && other.variants.own.test(entry.variant)))
    return entry;
  return corrected(entry, { variant: kind.variants.standard });
}

/** The entry with nothing but its own fields, or what is wrong with it. */
export function checkEntry(data: unknown): Result<ScoreEntry> {
  const { game, variant, name, score, level, assisted, date, id } = (data ?? {}) as Partial<
    Record<keyof ScoreEntry, unknown>
  >;
  const kind = findKind(game);
  if (!kind) return wrong('game', game);
  if (!matches(VARIANT, variant)) return wrong('variant', variant);
  if (typeof name !== 'string') return wrong('name', name);
  const checkedName = checkStoredName(name);
  if (!checkedName.ok) return checkedName;
  if (typeof score !== 'number' || !Number.isSafeInteger(score) || score < 0) {
    return wrong('score', score);
  }
  if (!matches(LEVEL, level)) return wrong('level', level);
  if (typeof assisted !== 'boolean') return wrong('assisted', assisted);
  if (!matches(UTC_TIME, date)) return wrong('date', date);
  if (!matches(ID, id)) return wrong('id', id);
  return ok(
    repaired(kind, {
      game: kind.name,
      variant,
      name: checkedName.value,
      score,
      level: level.trim(),
      assisted,
      // With one spelling, dates compare as text. The first release stored days such as 31 February.
      date: PLAIN_TIME.test(date) ? date : new Date(date).toISOString(),
      id,
    }),
  );
}
