// How far up the Mancala ladder the kept games have come, and which game is needed next.
import { LEVELS, type Level } from '../../engines/mancala/service.js';
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import { SIDES, type Side } from '../../games/mancala/position.js';
import type { KeptGame } from '../../session/kept-game.js';

/** An opponent, and the person's side. South starts. */
export interface LadderGame {
  readonly level: Level;
  readonly side: Side;
}

/** The sides from which each opponent has lost a fair game. */
export type SidesWon = Readonly<Record<Level, readonly Side[]>>;

export interface LadderProgress {
  readonly won: SidesWon;
  /** The opponents against whom no win is missing, weakest first. */
  readonly beaten: readonly Level[];
  /** It goes on from the highest opponent who has lost. Null once all are beaten. */
  readonly next: LadderGame | null;
}

/** Whoever starts wins with perfect play, so `perfect` need only lose the game that you start. */
export function sidesToWin(level: Level): readonly Side[] {
  return level === 'perfect' ? ['south'] : SIDES;
}

/** Undefined unless a person played the computer unaided, by the standard rules and start. */
export function asLadderGame({
  record,
  players,
  assisted,
  earlyEnd,
}: KeptGame): (LadderGame & { readonly isWon: boolean }) | undefined {
  if (record.game !== 'mancala' || record.start !== undefined || assisted || earlyEnd) return;
  const { variants } = MANCALA_KIND;
  if (variants.of(record) !== variants.standard) return;
  const seat = players.findIndex(({ level, remote }) => level === undefined && !remote);
  const [person, computer] = [players[seat], players[1 - seat]];
  const level = LEVELS.find((known) => known === computer?.level);
  if (!person || !computer || !level) return;
  return { level, side: SIDES[seat]!, isWon: person.score > computer.score };
}

/** The first game that is still to be won against any of these opponents. */
export function firstNeeded(won: SidesWon, levels: readonly Level[]): LadderGame | null {
  const games = levels.flatMap((level) => sidesToWin(level).map((side) => ({ level, side })));
  return games.find(({ level, side }) => !won[level].includes(side)) ?? null;
}

export function ladderProgress(games: readonly KeptGame[]): LadderProgress {
  const wins = games.flatMap((game) => asLadderGame(game) ?? []).filter(({ isWon }) => isWon);
  const sidesWon = (level: Level): Side[] =>
    SIDES.filter((side) => wins.some((win) => win.level === level && win.side === side));
  const won = Object.fromEntries(LEVELS.map((level) => [level, sidesWon(level)])) as Record<
    Level,
    Side[]
  >;
  const highest = LEVELS.findLastIndex((level) => won[level].length > 0);
  return {
    won,
    beaten: LEVELS.filter((level) => !firstNeeded(won, [level])),
    next: firstNeeded(won, [...LEVELS.slice(Math.max(0, highest)), ...LEVELS]),
  };
}
