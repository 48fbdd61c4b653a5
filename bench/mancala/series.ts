// Plays `perfect`, wherever it runs, against each main level in turn, and keeps each of its replies.
import type { ChosenMove } from '../../src/games/mancala/engine/service.js';
import type { Position, Side } from '../../src/games/mancala/rules/position.js';
import { playerOf, playGame, type Player } from './match.js';
import { describeTimes } from '../support/report.js';

/** One move of `perfect`, and how long its caller waited. */
export interface Reply extends ChosenMove {
  readonly position: Position;
  readonly ms: number;
}

export type Ask = (position: Position, seed: string) => Promise<Reply>;

/** A finished game, from `perfect`'s side. */
export interface Played {
  readonly lead: number;
  readonly replies: readonly Reply[];
}

const OPPONENTS = ['beginner', 'casual', 'strong', 'expert', 'perfect'] as const;

/** Plays `perfect` on one side. The game's number picks its opponent and its seed. */
export async function playNumbered(ask: Ask, side: Side, game: number): Promise<Played> {
  const replies: Reply[] = [];
  const perfect: Player = async (position, seed) => {
    replies.push(await ask(position, seed));
    return replies.at(-1)!.pit;
  };
  const level = OPPONENTS[game % OPPONENTS.length]!;
  const opponent: Player =
    level === 'perfect' ? async (...asked) => (await ask(...asked)).pit : playerOf(level);
  return { lead: await playGame(perfect, side, opponent, `game ${game}`), replies };
}

/** Plays games numbered from 0. */
export async function playSeries(ask: Ask, side: Side, games: number): Promise<Played[]> {
  const played: Played[] = [];
  for (let game = 0; game < games; game++) played.push(await playNumbered(ask, side, game));
  return played;
}

/** How many replies there were, how long they took, and how many were only estimates. */
export function describeReplies(games: readonly Played[]): string {
  const replies = games.flatMap((game) => game.replies);
  const estimated = replies.filter(({ proven }) => proven === false).length;
  const times = describeTimes(replies.map(({ ms }) => ms));
  return `${replies.length} replies, ${times}, ${estimated} estimated`;
}
