// A player's hosted games as a device last heard of them, to show while the host is away.
import * as v from 'valibot';
import { later, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { RECORD_2048_SCHEMA } from '../games/2048/record.js';
import { MANCALA_RECORD_SCHEMA } from '../games/mancala/record.js';
import { GREETINGS, OFFER_KINDS, REASONS, type GameView, type Greeting } from './protocol.js';
import { hasBegun, wasCalledOff } from './summary.js';

const number = v.number();
const flag = v.boolean();
const maybeNumber = v.nullable(number);
const maybeText = v.nullable(v.string());
const offer = v.nullable(
  v.object({ kind: v.picklist(OFFER_KINDS), seat: number, replies: v.exactOptional(number) }),
);

const SHARED = {
  id: v.string(),
  code: maybeText,
  status: v.picklist(['waiting', 'playing', 'over']),
  version: number,
  seats: v.array(maybeText),
  players: v.array(maybeText),
  inviter: number,
  listed: flag,
  result: v.nullable(v.object({ winner: maybeNumber, reason: v.picklist(REASONS) })),
  canAbort: flag,
  series: v.object({ number, wins: v.array(number), draws: number }),
  greeting: v.nullable(
    v.object({ seat: number, say: v.picklist(Object.keys(GREETINGS) as Greeting[]), number }),
  ),
  next: maybeText,
};

const VIEW: v.GenericSchema<unknown, GameView> = v.variant('game', [
  v.object({
    ...SHARED,
    game: v.literal('mancala'),
    record: MANCALA_RECORD_SCHEMA,
    turn: maybeNumber,
    pie: v.picklist(['off', 'ahead', 'open', 'used', 'passed']),
    offer,
    declined: offer,
    canTakeBack: v.array(flag),
    clock: v.nullable(
      v.object({
        seconds: number,
        increment: number,
        waits: flag,
        left: v.array(number),
        deadline: maybeNumber,
      }),
    ),
  }),
  v.object({
    ...SHARED,
    game: v.literal('2048'),
    record: RECORD_2048_SCHEMA,
    seconds: number,
    capacity: number,
    startsAt: maybeNumber,
    endsAt: maybeNumber,
    runs: v.array(
      v.object({
        grid: v.array(v.array(number)),
        score: number,
        ply: number,
        done: flag,
        moves: v.exactOptional(v.string()),
      }),
    ),
  }),
]);

const SHAPE = v.object({
  games: v.array(VIEW),
  /** The ids of those that ended while the player was elsewhere, until they have looked. */
  unseen: v.array(v.string()),
  /** The host time at which clocks stand until the host is heard again. */
  time: number,
});

export type OwnGames = v.InferOutput<typeof SHAPE>;

export const OWN_GAMES_DOCUMENT = plainDocument('list of live games', SHAPE);

export const OWN_GAMES: Collection<OwnGames> = {
  name: 'live-games',
  scope: 'person',
  document: OWN_GAMES_DOCUMENT,
  merge: later,
  label: 'your list of live games',
  isCache: true,
};

/** Those of the host's list whose end, or next race, is news to a device that has `known`. */
export function newsIn(
  known: readonly GameView[],
  listed: readonly GameView[],
  wasKept: (id: string) => boolean,
): GameView[] {
  return listed.filter((game) => {
    const before = known.find(({ id }) => id === game.id);
    if (game.status !== 'over') return false;
    if (before?.status === 'over') {
      const isJoined = listed.some(({ id }) => id === game.next);
      return game.game === '2048' && game.next !== before.next && !isJoined;
    }
    return hasBegun(game) ? !wasKept(game.id) : wasCalledOff(game) && before !== undefined;
  });
}
