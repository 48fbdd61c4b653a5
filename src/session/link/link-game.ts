// One device's copy of a Mancala game that is played by link, and its save.
import * as v from 'valibot';
import { ok, unwrap, type Result } from '../../core/result.js';
import { wholeNumber } from '../../core/stored.js';
import { advanceAll, rewind } from '../../core/timeline.js';
import type { MancalaTimeline } from '../../games/mancala/game.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { keepsBoard, withBoardDrawn } from '../../games/mancala/random-start.js';
import {
  MANCALA_RECORD_SCHEMA,
  mancalaRecord,
  replayMancala,
  withFairness,
} from '../../games/mancala/record.js';
import type { Rules } from '../../games/mancala/rules.js';
import { type MancalaMatch } from '../mancala-save.js';
import { isMatchInProgress, recordOf } from '../match.js';
import { saveType } from '../save.js';
import { formatTurnLink, NAMES_SCHEMA, SERIES_SCHEMA } from './turn-link.js';

/** What a player is called until they have given a name. */
export const UNNAMED = 'Friend';

const FIELDS = v.object({
  /** Differs between two games that have grown from one link. */
  id: v.string(),
  series: SERIES_SCHEMA,
  round: wholeNumber(1),
  /** The seat of the player here. */
  seat: wholeNumber(0, 1),
  names: NAMES_SCHEMA,
  record: MANCALA_RECORD_SCHEMA,
  /** How many moves the friend has been given; null before the first link. */
  sent: v.nullable(wholeNumber(0)),
  /** When it was begun, or a link last brought moves. */
  date: v.string(),
  keptId: v.optional(v.string()),
});

export type LinkFields = v.InferOutput<typeof FIELDS>;

export interface LinkGame extends MancalaMatch {
  readonly link: Omit<LinkFields, 'id' | 'record' | 'keptId'>;
}

export function linkGame({ id, record, keptId, ...link }: LinkFields): Result<LinkGame> {
  const timeline = replayMancala(record);
  if (!timeline.ok) return timeline;
  const seats = link.names.map(
    (name, seat) =>
      ({ name: name || UNNAMED, kind: seat === link.seat ? 'local' : 'remote' }) as const,
  );
  const origin = { ...record, moves: '' };
  return ok({ id, origin, seats, timeline: timeline.value, assisted: false, keptId, link });
}

export function fieldsOf(game: LinkGame): LinkFields {
  return { id: game.id, ...game.link, record: recordOf(game), keptId: game.keptId };
}

export const LINK_SAVE = saveType<LinkFields, LinkGame>(FIELDS, {
  replay: linkGame,
  encode: fieldsOf,
  isInProgress: isMatchInProgress,
});

export function linkGameId(series: string, round: number, copy = 1): string {
  return [series, round, ...(copy > 1 ? [copy] : [])].join('-');
}

export interface LinkInvitation {
  readonly name: string;
  /** May be empty. */
  readonly friend: string;
  readonly rules: Rules;
  readonly friendStarts: boolean;
  readonly isBoardRandom: boolean;
}

export function invitedGame(wanted: LinkInvitation, series: string, date: string): LinkGame {
  const { name, friend, rules, friendStarts, isBoardRandom } = wanted;
  const names = friendStarts ? [friend, name] : [name, friend];
  const record = withBoardDrawn(
    withFairness(mancalaRecord(rules), { randomStart: isBoardRandom }),
    () => series,
  );
  const id = linkGameId(series, 1);
  const seat = Number(friendStarts);
  return unwrap(linkGame({ id, series, round: 1, seat, names, record, sent: null, date }));
}

/**
 * The other player starts, and a random board lasts for two games. Both devices work out the same
 * rematch, so it does no harm if both ask for one.
 */
export function rematchOf(game: LinkGame, id: string, date: string): LinkGame {
  const { series, seat, names } = game.link;
  const round = game.link.round + 1;
  const { start, ...undrawn } = game.origin;
  const record =
    keepsBoard(game.link.round) || !start
      ? game.origin
      : withBoardDrawn(undrawn, () => `${series} ${round}`);
  const sides = { seat: 1 - seat, names: names.toReversed() };
  return unwrap(linkGame({ id, series, round, ...sides, record, sent: null, date }));
}

/** The route that holds the game as it stands. */
export function linkTo(game: LinkGame): string {
  return formatTurnLink({ ...game.link, sender: game.link.seat, record: recordOf(game) });
}

/** The seat that made each move. */
export function moversOf(timeline: MancalaTimeline): number[] {
  let frame = rewind(timeline, 0);
  return Array.from(timeline.moves, (pit) => {
    const seat = MANCALA_KIND.seatToMove(frame.state)!;
    frame = unwrap(advanceAll(frame, pit));
    return seat;
  });
}

/** What the player here has to do next. */
export type Step = 'play' | 'send' | 'wait' | 'over';

export function stepOf({ timeline, link }: LinkGame): Step {
  const mover = MANCALA_KIND.seatToMove(timeline.state);
  if (mover === link.seat) return 'play';
  if (link.sent !== timeline.moves.length) return 'send';
  return mover === null ? 'over' : 'wait';
}

/** The first and the one past the last move of the friend's latest turn. Equal if there is none. */
export function friendsTurnIn({ timeline, link }: LinkGame): [from: number, to: number] {
  const movers = moversOf(timeline);
  const to = movers.lastIndexOf(1 - link.seat) + 1;
  return [movers.slice(0, to).lastIndexOf(link.seat) + 1, to];
}

export function friendOf({ seats, link }: LinkGame): string {
  return seats[1 - link.seat]!.name;
}
