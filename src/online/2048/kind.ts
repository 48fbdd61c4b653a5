// The 2048 race as a host's referee sees it.
import { RECORD_FORMAT } from '../../core/record.js';
import { fail, ok, type Result } from '../../core/result.js';
import { record2048, type Record2048 } from '../../games/2048/record.js';
import { NO_REMATCH, wasPlayed, type HostedRace, type Moment } from '../hosted.js';
import type { HostedKind } from '../kind.js';
import type { RaceView, SharedView } from '../protocol.js';
import type { Action, InvitationTo } from '../requests.js';
import {
  endRace,
  extendRun,
  inviteToRace,
  joinRace,
  raceRematch,
  startRace,
  stopRun,
} from './race.js';

function act(game: HostedRace, seat: number, action: Action, moment: Moment): Result<HostedRace> {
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

/** A racer's game so far, or with no seat, the opening that all share. */
export function raceRecord({ size, seed, runs }: HostedRace, seat?: number): Record2048 {
  if (seed === null) return { format: RECORD_FORMAT, game: '2048', rules: { size }, moves: '' };
  return record2048(size, seed, seat === undefined ? '' : runs[seat]?.moves);
}

function view(game: HostedRace, shared: SharedView): RaceView {
  const { seconds, capacity, startsAt } = game;
  return Object.assign(shared, {
    game: game.game,
    record: raceRecord(game),
    seconds,
    capacity,
    startsAt,
    endsAt: startsAt === null ? null : startsAt + seconds * 1000,
    runs: game.runs.map(({ state, moves, done }) => ({
      grid: state.grid,
      score: state.score ?? 0,
      ply: moves.length,
      done,
      ...(game.status === 'over' && { moves }),
    })),
  });
}

export const RACE_KIND: HostedKind<HostedRace, InvitationTo<'2048'>> = {
  isRematchJoined: true,
  invite: (id, by, wanted, { now }) => inviteToRace(id, by, wanted, now),
  join: joinRace,
  act,
  haveTwoMoved: ({ runs }) => runs.filter(({ moves }) => moves !== '').length >= 2,
  resign: stopRun,
  timeUp: endRace,
  rematch: (game, by, { now }) => raceRematch(game, by, now),
  withoutRematch: (game) => ({ ...game, next: null }),
  view,
  runOf: (game, seat) => game.runs[seat] && raceRecord(game, seat),
};
