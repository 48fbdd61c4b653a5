// Every way in which a hosted game changes. A game that is returned as it came has not changed.
import { fail, ok, type Result } from '../core/result.js';
import {
  calledOff,
  wasPlayed,
  type HostedGame,
  type HostedMancala,
  type HostedRace,
  type Moment,
  type Seat,
} from './hosted.js';
import { MAX_GREETINGS_A_GAME } from './limits.js';
import {
  endMancala,
  inviteToMancala,
  joinMancala,
  mancalaRematch,
  mancalaTimeUp,
  move,
  swap,
} from './mancala.js';
import { accept, decline, NO_REMATCH, offer } from './offers.js';
import type { Greeting, Player } from './protocol.js';
import {
  endRace,
  extendRun,
  inviteToRace,
  joinRace,
  raceRematch,
  startRace,
  stopRun,
} from './race.js';
import type { Action, Invitation } from './requests.js';

const KEYS_KEPT = 3;

export function invite(id: string, by: Player, wanted: Invitation, moment: Moment): HostedGame {
  return wanted.game === 'mancala'
    ? inviteToMancala(id, by, wanted, moment)
    : inviteToRace(id, by, wanted, moment.now);
}

/** The game that `next` names, once `by` has made it so. */
export function rematchOf(game: HostedGame, by: Player, moment: Moment): HostedGame {
  const next =
    game.game === 'mancala' ? mancalaRematch(game, moment) : raceRematch(game, by, moment.now);
  return { ...next, series: { ...game.series, number: game.series.number + 1 } };
}

/** The game once its deadline has passed, or null when it is to be deleted. */
export function timeUp(game: HostedGame, now: number): HostedGame | null {
  if (game.status === 'over') return null;
  if (game.status === 'waiting') return calledOff(game, 'expired', now);
  return game.game === 'mancala' ? mancalaTimeUp(game) : endRace(game);
}

/** Changes a player's seat, if they have one. */
export function withSeat<Game extends HostedGame>(
  game: Game,
  player: string,
  change: (seat: Seat) => Partial<Seat>,
): Game {
  const seats = game.seats.map((seat) =>
    seat?.id === player ? { ...seat, ...change(seat) } : seat,
  );
  return { ...game, seats };
}

function join(game: HostedGame, player: Player, moment: Moment): Result<HostedGame> {
  if (game.status !== 'waiting') {
    return game.status === 'playing' || wasPlayed(game)
      ? fail('full', 'The game has no free seat, but you can watch it.')
      : fail(
          'game-over',
          `The invitation ${game.result?.reason === 'expired' ? 'has expired' : 'was cancelled'}.`,
        );
  }
  return ok(
    game.game === 'mancala'
      ? joinMancala(game, player, moment.now)
      : joinRace(game, player, moment),
  );
}

function resign(game: HostedGame, seat: number, now: number): Result<HostedGame> {
  if (game.status === 'over') return fail('game-over', 'The game is over.');
  if (game.status === 'playing') {
    return ok(
      game.game === 'mancala'
        ? endMancala(game, { winner: 1 - seat, reason: 'resign' }, now)
        : stopRun(game, seat),
    );
  }
  if (game.game === '2048' && game.seats[seat]!.id !== game.inviter) {
    return ok({ ...game, seats: game.seats.toSpliced(seat, 1) });
  }
  return ok(calledOff(game, 'cancelled', now));
}

function greet(game: HostedGame, { id, greetings }: Seat, say: Greeting): Result<HostedGame> {
  if (greetings >= MAX_GREETINGS_A_GAME) {
    return fail('too-many-greetings', `A player has ${MAX_GREETINGS_A_GAME} greetings a game.`);
  }
  const number = (game.greeting?.number ?? 0) + 1;
  const counted = withSeat(game, id, () => ({ greetings: greetings + 1 }));
  return ok({ ...counted, greeting: { by: id, say, number } });
}

function actInMancala(
  game: HostedMancala,
  seat: number,
  action: Action,
  moment: Moment,
): Result<HostedGame> {
  switch (action.type) {
    case 'moves':
      return move(game, seat, action, moment.now);
    case 'swap':
      return swap(game, seat, moment.now);
    case 'offer':
      return offer(game, seat, action, moment);
    case 'rematch':
      return offer(game, seat, { kind: 'rematch' }, moment);
    case 'accept':
      return accept(game, seat, action.kind, moment);
    case 'decline':
      return ok(decline(game, action.kind));
    default:
      return fail('wrong-game', `Mancala has no "${action.type}".`);
  }
}

function actInRace(
  game: HostedRace,
  seat: number,
  action: Action,
  moment: Moment,
): Result<HostedGame> {
  switch (action.type) {
    case 'start':
      return startRace(game, seat, moment);
    case 'run':
      return extendRun(game, seat, action, moment.now);
    case 'rematch':
      if (!wasPlayed(game)) return NO_REMATCH;
      return ok(game.next === null ? { ...game, next: moment.fresh() } : game);
    default:
      return fail('wrong-game', `A race has no "${action.type}".`);
  }
}

function decide(
  game: HostedGame,
  player: Player,
  action: Action,
  moment: Moment,
): Result<HostedGame> {
  const seat = game.seats.findIndex((taken) => taken?.id === player.id);
  if (action.type === 'join') return seat < 0 ? join(game, player, moment) : ok(game);
  if (seat < 0) return fail('no-seat', 'You have no seat in this game.');
  if (action.type === 'resign') return resign(game, seat, moment.now);
  if (action.type === 'greet') return greet(game, game.seats[seat]!, action.say);
  return game.game === 'mancala'
    ? actInMancala(game, seat, action, moment)
    : actInRace(game, seat, action, moment);
}

/** A player's request, in a game whose deadline has not passed. A `key` makes it count once. */
export function act(
  game: HostedGame,
  player: Player,
  action: Action,
  moment: Moment,
  key?: string,
): Result<HostedGame> {
  if (key === undefined) return decide(game, player, action, moment);
  if (game.seats.some((seat) => seat?.id === player.id && seat.keys.includes(key))) return ok(game);
  const decided = decide(game, player, action, moment);
  if (!decided.ok || decided.value === game) return decided;
  return ok(
    withSeat(decided.value, player.id, ({ keys }) => ({ keys: [...keys, key].slice(-KEYS_KEPT) })),
  );
}
