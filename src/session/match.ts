// Any game that is played from seats: what it is, how it is saved, and what its ending leaves.
import * as v from 'valibot';
import type { GameKind } from '../core/game-kind.js';
import type { GameName } from '../core/game.js';
import type { BaseRecord } from '../core/record.js';
import { ok, type Result } from '../core/result.js';
import type { Timeline } from '../core/timeline.js';
import type { GameRecord } from '../games/record.js';
import { endingId, entryId, type ScoreEntry } from '../scores/entry.js';
import type { EarlyEnd } from './early-end.js';
import { PLAYED_SCHEMA, saveType, type Delivery, type SaveType } from './save.js';
import { engineLevelIn, SEAT_SCHEMA, type Seat } from './seat.js';
import { seriesSchema, type Series } from './series.js';

export interface Setup<Record> {
  /** How the game begins: its record, before any move. */
  readonly origin: Record;
  /** In the order of the game's own `seats`. */
  readonly seats: readonly Seat[];
  /** The score of the games that came before it. */
  readonly series?: Series | undefined;
}

export interface Match<
  Record = BaseRecord,
  State = unknown,
  Move = unknown,
  Event = unknown,
> extends Setup<Record> {
  readonly id: string;
  readonly timeline: Timeline<State, Move, Event>;
  /** Undo or a hint was used. */
  readonly assisted: boolean;
  /** The id of its ending in the history. The first release kept a game under `id`. */
  readonly keptId?: string | undefined;
  /** The time played. Unknown against a remote player, and for a game begun before saves held it. */
  readonly playedMs?: number | undefined;
  /** Only a host ends a match so. */
  readonly earlyEnd?: EarlyEnd | undefined;
}

/** How the seats are spelt among a save's fields. */
export interface Seating {
  readonly schema: v.GenericSchema<unknown, { players: readonly Seat[] }>;
  encode(seats: readonly Seat[]): object;
}

export function plainSeating(count: number): Seating {
  return {
    schema: v.object({ players: v.pipe(v.array(SEAT_SCHEMA), v.length(count)) }),
    encode: (players) => ({ players }),
  };
}

export function recordOf<R>({ origin, timeline }: Pick<Match<R>, 'origin' | 'timeline'>): R {
  return { ...origin, moves: timeline.moves };
}

export function keptIdOfMatch({ id, keptId }: Match): string {
  return keptId ?? id;
}

export function isMatchInProgress({ timeline: { game, state, moves }, earlyEnd }: Match): boolean {
  return moves !== '' && !earlyEnd && !game.isOver(state);
}

export function matchSave<R extends BaseRecord, S, M, E>(
  kind: GameKind<R, S, M, E>,
  seating = plainSeating(kind.seats.length),
): SaveType<Match<R, S, M, E>> {
  const fields = v.object({
    id: v.string(),
    record: kind.recordSchema as v.GenericSchema<unknown, BaseRecord>,
    assisted: v.boolean(),
    keptId: v.optional(v.string()),
    series: v.optional(seriesSchema(kind.seats.length)),
    playedMs: PLAYED_SCHEMA,
  });
  return saveType(v.intersect([fields, seating.schema]), {
    isInProgress: isMatchInProgress,
    replay({ record, players, ...flags }): Result<Match<R, S, M, E>> {
      const timeline = kind.replay(record as R);
      if (!timeline.ok) return timeline;
      const origin = { ...(record as R), moves: '' };
      return ok({ ...flags, origin, seats: players, timeline: timeline.value });
    },
    encode(match) {
      const { id, seats, assisted, keptId, series, playedMs } = match;
      const flags = { assisted, keptId, series, playedMs };
      return { id, record: recordOf(match), ...seating.encode(seats), ...flags };
    },
  });
}

/** Ends a match under an id that two windows agree on. Local seats are ranked, if it was played whole. */
export function concludeMatch(kind: GameKind, match: Match, date: string): Delivery {
  const { origin, seats, timeline, assisted, earlyEnd } = match;
  const id = endingId(match.id, `${timeline.moves} ${assisted}`);
  const scores = kind.scores(timeline.state);
  const players = seats.map((seat, index) => ({
    name: seat.name,
    score: scores[index]!,
    ...(seat.kind === 'engine' && { level: seat.level }),
    ...(seat.kind === 'remote' && { remote: true }),
  }));
  const isEdited = kind.isEdited?.(origin) ?? origin.start !== undefined;
  const entries = players.flatMap(({ name, score }, index): ScoreEntry[] => {
    if (isEdited || earlyEnd || seats[index]!.kind !== 'local') return [];
    const table = { game: kind.name as GameName, variant: kind.variants.of(origin) };
    const level = engineLevelIn(seats) ?? '';
    const seatId = entryId(id, kind.seats[index]!.toLowerCase());
    return [{ ...table, name, score, level, assisted, date, id: seatId }];
  });
  const record = recordOf(match) as GameRecord;
  return {
    entries,
    game: { format: 1, id, date, record, players, assisted, ...(earlyEnd && { earlyEnd }) },
  };
}
