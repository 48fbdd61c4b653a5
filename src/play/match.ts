// A game between two players: what it is, how it stands, how it is saved, and what its ending leaves.
import * as v from 'valibot';
import { pieStage, swappedAt } from '../core/pie.js';
import type { GameRecord } from '../core/record.js';
import { ok, type Result } from '../core/result.js';
import type { Timeline } from '../core/timeline.js';
import {
  isEdited,
  leadingSeat,
  type PieStage,
  type TwoPlayerKind,
  type TwoPlayerRecord,
} from '../core/two-player.js';
import { endingId, entryId, type ScoreEntry } from '../scores/entry.js';
import type { EarlyEnd } from './early-end.js';
import type { KeptGame } from './kept-game.js';
import { shownName } from './player-name.js';
import {
  latestSave,
  PLAYED_SCHEMA,
  saveType,
  type Delivery,
  type SaveCollection,
  type SaveType,
} from './save.js';
import { engineLevelIn, seatSchema, type Seat } from './seat.js';
import {
  firstPlayersSeat,
  gamesInSeries,
  nextInSeries,
  SERIES_SCHEMA,
  withResult,
  type Series,
} from './series.js';

export interface Setup<R extends TwoPlayerRecord = TwoPlayerRecord, S = unknown, E = unknown> {
  readonly kind: TwoPlayerKind<R, S, E>;
  /** How the game begins: its record, before any move. */
  readonly origin: R;
  /** Whoever starts is first. */
  readonly seats: readonly Seat[];
  /** The score of the games that came before it. */
  readonly series?: Series | undefined;
}

export interface Match<
  R extends TwoPlayerRecord = TwoPlayerRecord,
  S = unknown,
  E = unknown,
> extends Setup<R, S, E> {
  readonly id: string;
  readonly timeline: Timeline<S, number, E>;
  /** Undo or a hint was used. */
  readonly assisted: boolean;
  /** The id of its ending in the history. */
  readonly keptId?: string | undefined;
  /** The time played. Unknown against a remote player, and for a game begun before saves held it. */
  readonly playedMs?: number | undefined;
  /** Only a hosted match can end early. */
  readonly earlyEnd?: EarlyEnd | undefined;
}

export function recordOf<R extends TwoPlayerRecord>({ origin, timeline }: Match<R>): R {
  return { ...origin, moves: timeline.moves };
}

/** The id that two windows agree on for an ending. */
function endingIdOf({ id, timeline, assisted }: Match): string {
  return endingId(id, `${timeline.moves} ${assisted}`);
}

/** The id under which the history has a finished game, or is about to. */
export function keptIdOfMatch(match: Match): string {
  return match.keptId ?? endingIdOf(match);
}

export function isMatchInProgress({ timeline: { game, state, moves }, earlyEnd }: Match): boolean {
  return moves !== '' && !earlyEnd && !game.isOver(state);
}

/** A game with moves, or one of a series: a tap that only asks to play must not replace it. */
export function isUnfinished(match: Match): boolean {
  return isMatchInProgress(match) || (match.series !== undefined && moverIn(match) !== undefined);
}

/** By seat, as they are shown. */
export function namesIn({ kind, seats }: Pick<Setup, 'kind' | 'seats'>): string[] {
  return seats.map((seat) => shownName(kind, seat));
}

/** The seat of the one person who plays here. Undefined with two, or with none. */
export function youIn({ seats }: Pick<Setup, 'seats'>): number | undefined {
  const here = seats.flatMap(({ kind }, seat) => (kind === 'local' ? [seat] : []));
  return here.length === 1 ? here[0] : undefined;
}

/** Undefined after the end. */
export function moverIn({ kind, seats, timeline, earlyEnd }: Match): Seat | undefined {
  return earlyEnd ? undefined : seats[kind.seatToMove(timeline.state) ?? -1];
}

export function pieOf(game: Match): PieStage {
  return pieStage(game.kind, recordOf(game));
}

/** The swap is the last thing that happened. */
export function isJustSwapped(game: Match): boolean {
  return swappedAt(game.kind, recordOf(game)) === game.timeline.moves.length;
}

/** The seat that won a finished game, or null for a draw. */
export function winnerOf({ kind, timeline, earlyEnd }: Match): number | null {
  return earlyEnd ? earlyEnd.winner : leadingSeat(kind.scores(timeline.state));
}

export function isWonHere(game: Match): boolean {
  return game.seats[winnerOf(game) ?? -1]?.kind === 'local';
}

function firstLocalSeat({ seats }: Setup, first: number): number | undefined {
  return [first, 1 - first].find((seat) => seats[seat]!.kind === 'local');
}

/** The seat whose score the ending ranks: the only one played here, or the winner of two. */
export function rankedSeat(game: Match): number | undefined {
  return firstLocalSeat(game, winnerOf(game) ?? 0);
}

/** The seat at the bottom of the board: that of the person here, or the first of two. */
export function nearSeat(setup: Setup): number {
  const first = firstPlayersSeat(setup);
  return firstLocalSeat(setup, first) ?? first;
}

/** The score so far, this game included once it is over. Undefined in a first game. */
export function seriesOf(game: Match): Series | undefined {
  return game.series && !moverIn(game) ? withResult(game.series, winnerOf(game)) : game.series;
}

/** What follows a finished game. An edited position is only tried again. */
export function nextGame<Game extends Match>(game: Game): Game {
  if (isEdited(game.origin)) return { ...game, series: undefined };
  const series = withResult(game.series, winnerOf(game));
  return nextInSeries({ ...game, series }, gamesInSeries(series));
}

export function matchSave<R extends TwoPlayerRecord, S, E>(
  kind: TwoPlayerKind<R, S, E>,
): SaveType<Match<R, S, E>> {
  const fields = v.object({
    id: v.string(),
    record: kind.recordSchema as v.GenericSchema<unknown, GameRecord>,
    players: v.pipe(v.array(seatSchema(kind)), v.length(2)),
    assisted: v.boolean(),
    keptId: v.optional(v.string()),
    series: v.optional(SERIES_SCHEMA),
    playedMs: PLAYED_SCHEMA,
  });
  return saveType(fields, {
    record: kind.recordSchema,
    isInProgress: isMatchInProgress,
    replay({ record, players, ...flags }): Result<Match<R, S, E>> {
      const timeline = kind.replay(record as R);
      if (!timeline.ok) return timeline;
      const origin = { ...(record as R), moves: '' };
      return ok({ ...flags, kind, origin, seats: players, timeline: timeline.value });
    },
    encode(match) {
      const { id, seats, assisted, keptId, series, playedMs } = match;
      const flags = { assisted, keptId, series, playedMs };
      return { id, record: recordOf(match), players: seats, ...flags };
    },
  });
}

/** The collection of a game's one save. A finished match is the first of a series. */
export function savedMatch<R extends TwoPlayerRecord, S, E>(
  kind: TwoPlayerKind<R, S, E>,
  type = matchSave(kind),
): SaveCollection<Match<R, S, E>> {
  return latestSave(
    kind,
    type,
    ({ series, timeline }) => series !== undefined || timeline.moves !== '',
  );
}

/** The id of a seat's line in the high scores. */
export function seatEntryId(kind: TwoPlayerKind, keptId: string, seat: number): string {
  return entryId(keptId, kind.seats[seat]!.toLowerCase());
}

/** Ends a match. Local seats are ranked, if it was played whole. */
export function concludeMatch(match: Match, date: string): Delivery {
  const { kind, origin, seats, timeline, assisted, earlyEnd } = match;
  const id = endingIdOf(match);
  const scores = kind.scores(timeline.state);
  const players = seats.map((seat, index) => ({
    name: seat.name,
    score: scores[index]!,
    ...(seat.kind === 'engine' && { level: seat.level }),
    ...(seat.kind === 'remote' && { remote: true }),
  }));
  const entries = players.flatMap(({ name, score }, index): ScoreEntry[] => {
    if (isEdited(origin) || earlyEnd || seats[index]!.kind !== 'local') return [];
    const table = { game: kind.name, variant: kind.variants.of(origin) };
    const level = engineLevelIn(seats) ?? '';
    return [{ ...table, name, score, level, assisted, date, id: seatEntryId(kind, id, index) }];
  });
  const record = recordOf(match);
  return {
    entries,
    game: { format: 1, id, date, record, players, assisted, ...(earlyEnd && { earlyEnd }) },
  };
}

/** The game as the history would keep it if it ended now, with no date. */
export function asKeptGame(match: Match): KeptGame {
  return concludeMatch(match, '').game;
}
