// Compares an opened link with the games on this device. A link never removes a move.
import { unwrap } from '../../core/result.js';
import { moversOf, type TwoPlayerRecord } from '../../core/two-player.js';
import { linkFieldsOf, linkGame, linkGameId, type LinkGame } from './link-game.js';
import { houseRulesOf, type OpenedTurn } from './turn-link.js';

/**
 * Best first. `new`: the friend's next moves. `own`, `seen`: the game as it stands, from this player
 * or from the friend. `old`: the game has moved on. `ahead`: it goes on with moves for this player
 * that were not made here. `rewritten`: it has other moves or other rules.
 */
const RELATIONS = ['new', 'own', 'seen', 'old', 'ahead', 'rewritten'] as const;
export type Relation = (typeof RELATIONS)[number];

export type Arrival =
  | { readonly kind: Relation; readonly game: LinkGame }
  /** `seat` is known for the rematch of a game that was played here. */
  | { readonly kind: 'unknown'; readonly seat: number | undefined };

/** The number of the first move that differs, from 1; 0 for other rules; null if none does. */
export function firstDifference(game: LinkGame, { record }: OpenedTurn): number | null {
  const beginningOf = (each: TwoPlayerRecord): string =>
    JSON.stringify([each.game, each.start, houseRulesOf(game.kind, each)]);
  if (beginningOf(record) !== beginningOf(game.origin)) return 0;
  const { moves } = game.timeline;
  const shared = Array.from(moves.slice(0, record.moves.length));
  return shared.findIndex((move, at) => move !== record.moves[at]) + 1 || null;
}

function relationOf(game: LinkGame, turn: OpenedTurn): Relation {
  if (firstDifference(game, turn) !== null) return 'rewritten';
  const { seat } = game.link;
  const [known, brought] = [game.timeline.moves.length, turn.record.moves.length];
  if (brought < known) return 'old';
  if (brought === known) return turn.sender === seat ? 'own' : 'seen';
  return moversOf(turn.kind, turn.timeline).includes(seat, known) ? 'ahead' : 'new';
}

export function arrivalOf(turn: OpenedTurn, games: readonly LinkGame[]): Arrival {
  const series = games.filter(({ link }) => link.series === turn.series);
  const [best] = series
    .filter(({ link }) => link.round === turn.round)
    .map((game) => ({ kind: relationOf(game, turn), game }))
    .sort((a, b) => RELATIONS.indexOf(a.kind) - RELATIONS.indexOf(b.kind));
  const other = series[0]?.link;
  return best ?? { kind: 'unknown', seat: other && (other.seat + other.round + turn.round) % 2 };
}

/** The game with the new moves of a link that continues it. Each player sets only their own name. */
export function continued(game: LinkGame, turn: OpenedTurn, date: string): LinkGame {
  const { seat, names } = game.link;
  const friend = 1 - seat;
  return unwrap(
    linkGame({
      ...linkFieldsOf(game),
      names: names.with(friend, turn.names[friend] || names[friend]!),
      record: turn.record,
      sent: turn.sender === seat ? null : turn.record.moves.length,
      date,
    }),
  );
}

/** An id for a game of this series and round that none of `taken` has. */
export function freeId(series: string, round: number, taken: readonly string[]): string {
  for (let copy = 1; ; copy++) {
    const id = linkGameId(series, round, copy);
    if (!taken.includes(id)) return id;
  }
}

/** A link's game as a new one on this device. */
export function joined(
  turn: OpenedTurn,
  { id, seat, name, date }: { id: string; seat: number; name: string; date: string },
): LinkGame {
  const { series, round, record, sender } = turn;
  const names = turn.names.with(seat, name);
  const sent = sender === seat ? null : record.moves.length;
  return unwrap(linkGame({ id, series, round, seat, names, record, sent, date }));
}
