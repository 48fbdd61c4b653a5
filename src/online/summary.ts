// A hosted game in a few words, for a list, an invitation or a result.
import { counted } from '../core/text.js';
import { sizeOf } from '../games/2048/rules/record.js';
import { STANDARD_SIZE } from '../games/2048/rules/grid.js';
import {
  isRace,
  matchKindOf,
  RACE,
  type GameResult,
  type GameView,
  type MatchView,
  type OfferKind,
  type RaceView,
  type TimeControl,
} from './protocol.js';

function describeLength(seconds: number): string {
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
}

export function describeClock({ seconds, increment }: Omit<TimeControl, 'waits'>): string {
  return `${describeLength(seconds)} each${increment > 0 ? `, plus ${increment} s a move` : ''}`;
}

function matchTerms({ record, clock }: MatchView): string[] {
  return [matchKindOf(record).narration.setting(record), clock ? describeClock(clock) : 'no clock'];
}

function raceTerms({ record, seconds }: RaceView): (string | false)[] {
  const size = sizeOf(record);
  return [describeLength(seconds), size !== STANDARD_SIZE && `${size}×${size}`];
}

/** What was agreed: `4 stones, capture · pie rule · no clock`. */
export function describeTerms(game: GameView): string {
  return (isRace(game) ? raceTerms(game) : matchTerms(game)).filter(Boolean).join(' · ');
}

export function titleOf(game: Pick<GameView, 'game'>): string {
  return game.game === RACE ? '2048 race' : `Live ${matchKindOf(game).title}`;
}

/** Everyone who has a seat, but for `seat`. */
export function namesBeside({ seats }: GameView, seat: number | null): string[] {
  return seats.flatMap((name, index) => (name === null || index === seat ? [] : [name]));
}

/** False for an invitation, for one that was cancelled or has expired, and for a game called off. */
export function hasBegun({ status, result }: GameView): boolean {
  return status !== 'waiting' && result?.reason !== 'cancelled' && result?.reason !== 'expired';
}

/** It was cancelled after its players had sat down. */
export function wasCalledOff(game: GameView): boolean {
  const hadBegun = isRace(game) ? game.startsAt !== null : !game.seats.includes(null);
  return hadBegun && game.result?.reason === 'cancelled';
}

export const CALLED_OFF = 'The game was called off. It counts for nobody.';

/** Whether the player in `seat` has a move to make or an offer to answer. */
export function awaits(game: GameView, seat: number | null): boolean {
  if (seat === null) return false;
  if (isRace(game)) return game.status === 'playing' && !game.runs[seat]!.done;
  return game.turn === seat || (game.offer !== null && game.offer.seat !== seat);
}

const WITHOUT_WINNER: Partial<Record<GameResult['reason'], string>> = {
  cancelled: 'Called off',
  expired: 'Expired',
  abandoned: 'Abandoned',
};

const QUESTIONS: Record<OfferKind, string> = {
  draw: 'Draw?',
  takeback: 'Take back?',
  rematch: 'Rematch?',
};

/** Two words or so, as the player in `seat` would put it. */
export function describeStage(game: GameView, seat: number | null): string {
  const { status, result, seats } = game;
  if (status === 'waiting') return 'Waiting';
  if (!isRace(game) && game.offer && seat === 1 - game.offer.seat)
    return QUESTIONS[game.offer.kind];
  if (result) {
    if (result.winner === null) return WITHOUT_WINNER[result.reason] ?? 'A draw';
    return result.winner === seat ? 'You won' : `${seats[result.winner]} won`;
  }
  if (awaits(game, seat)) return 'Your turn';
  return seat === null || isRace(game) ? 'Playing' : 'Their turn';
}

/** How a game ended, for a player who was not looking. */
export function describeEnd(game: GameView, seat: number): string {
  const { winner, reason } = game.result!;
  const others = new Intl.ListFormat('en').format(namesBeside(game, seat));
  const name = `Your ${isRace(game) ? 'race' : 'game'} with ${others}`;
  if (isRace(game) && game.next !== null) return `${name} is over. Another was offered.`;
  if (winner === null) {
    if (reason === 'cancelled') return `${name} was called off.`;
    return reason === 'abandoned' ? `${name} was abandoned.` : `${name} ended in a draw.`;
  }
  const won = winner === seat ? 'You won' : `${game.seats[winner]} won`;
  const lost = winner === seat ? others : 'You';
  if (reason === 'resign') return `${lost} resigned. ${won}.`;
  return reason === 'time' ? `${lost} ran out of time. ${won}.` : `${name} is over. ${won}.`;
}
