// Seeded games between two players.
import { createDice } from '../../src/core/random.js';
import { fallibleMove, type FallibleLevel } from '../../src/games/mancala/engine/levels.js';
import { leadOf, optionAt } from '../../src/games/mancala/engine/options.js';
import {
  isOver,
  legalPits,
  type Position,
  type Side,
} from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES, startPosition } from '../../src/games/mancala/rules/rules.js';

/** Chooses a pit under the default rules. */
export type Player = (position: Position, seed: string) => number | Promise<number>;

/** How a player did. `share` counts a draw as half a win. */
export interface MatchScore {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly share: number;
}

/** The player of a level below `perfect`. */
export function playerOf(level: FallibleLevel): Player {
  return (position, seed) => fallibleMove(position, DEFAULT_RULES, level, seed).pit;
}

/** Plays a game to its end, and returns the final lead of `player`, who plays `side`. */
export async function playGame(
  player: Player,
  side: Side,
  opponent: Player,
  seed: string,
  from = startPosition(),
): Promise<number> {
  let position = from;
  while (!isOver(position)) {
    const pit = await (position.turn === side ? player : opponent)(position, seed);
    position = optionAt(position, pit, DEFAULT_RULES).after;
  }
  return leadOf(position, side);
}

function randomOpening(sowings: number, seed: string): Position {
  const dice = createDice(seed);
  let position = startPosition();
  for (let sown = 0; sown < sowings; sown++) {
    const pits = legalPits(position);
    position = optionAt(position, pits[dice.int(pits.length)]!, DEFAULT_RULES).after;
  }
  return position;
}

/** Games in pairs: each opening of `randomSowings` is played once from each side. */
export async function playMatch(
  player: Player,
  opponent: Player,
  games: number,
  randomSowings: number,
): Promise<MatchScore> {
  const leads: number[] = [];
  for (let game = 0; game < games; game++) {
    const opening = randomOpening(randomSowings, `opening ${game >> 1}`);
    const side = game % 2 === 0 ? 'south' : 'north';
    leads.push(await playGame(player, side, opponent, `game ${game}`, opening));
  }
  return scoreOf(leads);
}

export function scoreOf(leads: readonly number[]): MatchScore {
  const games = leads.length;
  const wins = leads.filter((lead) => lead > 0).length;
  const draws = leads.filter((lead) => lead === 0).length;
  return { wins, draws, losses: games - wins - draws, share: (wins + draws / 2) / games };
}
