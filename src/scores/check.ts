// What makes an entry valid. Written by hand, because it runs on every line of a large file.
import type { GameKind } from '../core/game-kind.js';
import { ok } from '../core/result.js';
import { quote } from '../core/text.js';
import { findKind, GAME_KINDS } from '../games/registry.js';
import { corrected, fault, type Checked, type ScoreEntry } from './entry.js';
import { checkStoredName } from './name.js';

const VARIANT = /^[\w+-]{1,80}$/;
const LEVEL = /^[^\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]{0,40}$/u;
const ID = /^[^\s\p{C}]{1,200}$/u;
const UTC_TIME =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3})?Z$/;
/** A time that needs no respelling: with milliseconds, on a day that every month has. */
const PLAIN_TIME = /-(?:[01]\d|2[0-8])T.{8}\./;

function wrong(field: string, value: unknown, expected: string): Checked<never> {
  if (value === undefined || value === '') return fault('bad-entry', `the ${field} is missing.`);
  const shown =
    typeof value === 'object' ? 'given' : quote(`${value as string | number | boolean}`);
  return fault('bad-entry', `the ${field} ${shown} is not ${expected}.`);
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
export function checkEntry(data: unknown): Checked<ScoreEntry> {
  const { game, variant, name, score, level, assisted, date, id } = (data ?? {}) as Partial<
    Record<keyof ScoreEntry, unknown>
  >;
  const kind = findKind(game);
  if (!kind) return wrong('game', game, GAME_KINDS.map((known) => known.name).join(' or '));
  if (!matches(VARIANT, variant)) return wrong('variant', variant, 'one like 4x4 or standard');
  if (typeof name !== 'string') return wrong('name', name, 'text');
  const checkedName = checkStoredName(name);
  if (!checkedName.ok) return checkedName;
  if (typeof score !== 'number' || !Number.isSafeInteger(score) || score < 0) {
    return wrong('score', score, 'a whole number from 0 up');
  }
  if (!matches(LEVEL, level)) return wrong('level', level, 'plain text of at most 40 characters');
  if (typeof assisted !== 'boolean') return wrong('assisted mark', assisted, 'yes or no');
  if (!matches(UTC_TIME, date)) return wrong('date', date, 'a time like 2026-01-31T18:30:00Z');
  if (!matches(ID, id)) return wrong('id', id, 'one word of at most 200 characters');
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
