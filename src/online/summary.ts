// A hosted game in a few words, for a list, an invitation or a result.
import { counted } from '../core/text.js';
import { sizeOf } from '../games/2048/record.js';
import { STANDARD_SIZE } from '../games/2048/grid.js';
import { summariseRules } from '../games/mancala/rules-text.js';
import { completeRules } from '../games/mancala/rules.js';
import type { GameResult, GameView, MancalaView, RaceView, TimeControl } from './protocol.js';

function describeLength(seconds: number): string {
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
}

export function describeClock({ seconds, increment }: Omit<TimeControl, 'waits'>): string {
  return `${describeLength(seconds)} each${increment > 0 ? `, plus ${increment} s a move` : ''}`;
}

function mancalaTerms({ record, clock }: MancalaView): (string | false)[] {
  return [
    summariseRules(completeRules(record.rules), record),
    clock ? describeClock(clock) : 'no clock',
  ];
}

function raceTerms({ record, seconds }: RaceView): (string | false)[] {
  const size = sizeOf(record);
  return [describeLength(seconds), size !== STANDARD_SIZE && `${size}×${size}`];
}

/** What was agreed: `4 stones, capture · pie rule · no clock`. */
export function describeTerms(game: GameView): string {
  return (game.game === 'mancala' ? mancalaTerms(game) : raceTerms(game))
    .filter(Boolean)
    .join(' · ');
}

export function titleOf({ game }: GameView): string {
  return { mancala: 'Live Mancala', '2048': '2048 race' }[game];
}

/** Everyone who has a seat, but for `seat`. */
export function namesBeside({ seats }: GameView, seat: number | null): string[] {
  return seats.flatMap((name, index) => (name === null || index === seat ? [] : [name]));
}

/** False for an invitation, and for one that was cancelled or has expired. */
export function hasBegun({ status, result }: GameView): boolean {
  return status !== 'waiting' && result?.reason !== 'cancelled' && result?.reason !== 'expired';
}

export function awaits(game: GameView, seat: number | null): boolean {
  if (game.status !== 'playing' || seat === null) return false;
  return game.game === 'mancala' ? game.turn === seat : game.runs[seat]?.done === false;
}

const WITHOUT_WINNER: Partial<Record<GameResult['reason'], string>> = {
  cancelled: 'Cancelled',
  expired: 'Expired',
  abandoned: 'Abandoned',
};

/** Two words or so, as the player in `seat` would put it. */
export function describeStage(game: GameView, seat: number | null): string {
  const { status, result, seats } = game;
  if (status === 'waiting') return 'Waiting';
  if (!result) return awaits(game, seat) ? 'Your turn' : seat === null ? 'Playing' : 'Their turn';
  if (result.winner === null) return WITHOUT_WINNER[result.reason] ?? 'A draw';
  return result.winner === seat ? 'You won' : `${seats[result.winner]} won`;
}
