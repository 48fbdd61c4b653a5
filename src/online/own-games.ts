// A player's hosted games as a device last heard of them, to show while the host is away.
import * as v from 'valibot';
import { later, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { GAME_VIEW_SCHEMA, isRace, type GameView } from './protocol.js';
import { addresseeOf, hasBegun, wasCalledOff } from './summary.js';

const SHAPE = v.object({
  games: v.array(GAME_VIEW_SCHEMA),
  /** The ids of those that ended while the player was elsewhere, until they have looked. */
  unseen: v.array(v.string()),
  /** The host time at which clocks stand until the host is heard again. */
  time: v.number(),
});

export type OwnGames = v.InferOutput<typeof SHAPE>;

export const OWN_GAMES_DOCUMENT = plainDocument('list of live games', SHAPE);

export const OWN_GAMES: Collection<OwnGames> = {
  name: 'live-games',
  scope: 'person',
  document: OWN_GAMES_DOCUMENT,
  merge: later,

  isCache: true,
};

/** The `listed` games that have ended, or have a next race to join, since the device stored `known`. */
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
      return isRace(game) && game.next !== before.next && !isJoined;
    }
    if (hasBegun(game)) return !wasKept(game.id);
    return before !== undefined && (wasCalledOff(game) || addresseeOf(game)?.declined === true);
  });
}
