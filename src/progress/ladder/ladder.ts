// How far up a game's ladder of opponents the kept games have come, and which game to offer next.
import { isRecordOf } from '../../core/game-kind.js';
import { opponentAt, type Opponent, type TwoPlayerKind } from '../../core/two-player.js';
import type { KeptGame } from '../../play/kept-game.js';

/** An opponent, and the person's seat. Seat 0 starts. */
export interface LadderGame {
  readonly opponent: Opponent;
  readonly seat: number;
}

/** By level, the seats from which its opponent has lost a fair game. */
export type SeatsWon = Readonly<Record<string, readonly number[]>>;

export interface LadderProgress {
  readonly won: SeatsWon;
  /** The opponents against whom no win is missing, weakest first. */
  readonly beaten: readonly Opponent[];
  /** It goes on from the highest opponent who has lost. Null once all are beaten. */
  readonly next: LadderGame | null;
}

export interface Offer extends LadderGame {
  /** The same opponent from the other side, the same game again, or a higher opponent. */
  readonly step: 'other-side' | 'retry' | 'up';
}

export function seatsToWin({ winsGoingFirst }: Opponent): readonly number[] {
  return winsGoingFirst ? [0] : [0, 1];
}

/** Undefined unless a person played the computer at this game unaided, by the standard rules and start. */
export function asLadderGame(
  kind: TwoPlayerKind,
  { record, players, assisted, earlyEnd }: KeptGame,
): (LadderGame & { readonly isWon: boolean }) | undefined {
  if (!isRecordOf(kind, record) || record.start !== undefined || assisted || earlyEnd) return;
  if (kind.variants.of(record) !== kind.variants.standard) return;
  const seat = players.findIndex(({ level, remote }) => level === undefined && !remote);
  const [person, computer] = [players[seat], players[1 - seat]];
  const opponent = opponentAt(kind, computer?.level);
  if (!person || !computer || !opponent) return;
  return { opponent, seat, isWon: person.score > computer.score };
}

/** The first game that is still to be won against any of these opponents. */
function firstNeeded(won: SeatsWon, opponents: readonly Opponent[]): LadderGame | null {
  const games = opponents.flatMap((opponent) =>
    seatsToWin(opponent).map((seat) => ({ opponent, seat })),
  );
  return games.find(({ opponent, seat }) => !won[opponent.level]!.includes(seat)) ?? null;
}

export function ladderProgress(kind: TwoPlayerKind, games: readonly KeptGame[]): LadderProgress {
  const { opponents } = kind;
  const wins = games.flatMap((game) => asLadderGame(kind, game) ?? []).filter(({ isWon }) => isWon);
  const seatsWon = (opponent: Opponent): number[] =>
    [0, 1].filter((seat) => wins.some((win) => win.opponent === opponent && win.seat === seat));
  const won = Object.fromEntries(opponents.map((each) => [each.level, seatsWon(each)]));
  const highest = opponents.findLastIndex(({ level }) => won[level]!.length > 0);
  return {
    won,
    beaten: opponents.filter((opponent) => !firstNeeded(won, [opponent])),
    next: firstNeeded(won, [...opponents.slice(Math.max(0, highest)), ...opponents]),
  };
}

/**
 * `kept` need not hold the game that `ended` yet. A game that was not won is offered again only if
 * it is all that is missing, since playing again would change sides.
 */
export function offerAfter(
  kind: TwoPlayerKind,
  ended: KeptGame,
  kept: readonly KeptGame[],
): Offer | null {
  const played = asLadderGame(kind, ended);
  if (!played) return null;
  const { opponent, seat, isWon } = played;
  const { won } = ladderProgress(kind, [ended, ...kept]);
  const needed = firstNeeded(won, kind.opponents.slice(kind.opponents.indexOf(opponent)));
  if (!needed) return null;
  const isSameOpponent = needed.opponent === opponent;
  if (isWon) return { ...needed, step: isSameOpponent ? 'other-side' : 'up' };
  const isLastMissing = isSameOpponent && needed.seat === seat && won[opponent.level]!.length > 0;
  return isLastMissing ? { ...needed, step: 'retry' } : null;
}

/** The game would have counted if no hint or undo had been used. */
export function isWonWithHelp(kind: TwoPlayerKind, ended: KeptGame): boolean {
  return ended.assisted && asLadderGame(kind, { ...ended, assisted: false })?.isWon === true;
}
