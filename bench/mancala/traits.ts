// What a player likes, told from its choices in positions that every player is shown.
import { optionAt } from '../../src/games/mancala/engine/options.js';
import {
  bonusTurn,
  stealLeftOpen,
  stonesSown,
  stealAndThreat,
  sparesFullest,
  type PitMeasure,
} from '../../src/games/mancala/engine/pit-measures.js';
import { OPENING_STONES, type FallibleLevel } from '../../src/games/mancala/engine/levels.js';
import {
  legalPits,
  stonesInPlay,
  storeOf,
  type Position,
} from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { playGame, type Player } from './match.js';
import { COMMON_BOTS } from './bots.js';

/** Each of these levels is known for its trait. */
export const TRAITS = {
  rowdy: ['sows the largest handful', stonesSown],
  hasty: ['takes a bonus turn', bonusTurn],
  hungry: [
    'stores the most',
    (position, pit, rules) => storeOf(optionAt(position, pit, rules).after, position.turn),
  ],
  wary: [
    'leaves the smallest steal',
    (position, pit, rules) => -stealLeftOpen(position, pit, rules),
  ],
  thrifty: ['spares its fullest pit', sparesFullest],
  artful: [
    'steals and threatens the most, after the opening',
    (position, pit, rules) =>
      stonesInPlay(position) < OPENING_STONES ? stealAndThreat(position, pit, rules) : 0,
  ],
} satisfies Partial<Record<FallibleLevel, [description: string, PitMeasure]>>;

/** Every position with a choice, from games between two greedy bots. */
export async function samplePositions(games: number): Promise<Position[]> {
  const positions: Position[] = [];
  const watched: Player = (position, seed) => {
    if (legalPits(position).length > 1) positions.push(position);
    return COMMON_BOTS.greedy(position, seed);
  };
  for (let game = 0; game < games; game++) await playGame(watched, 'south', watched, `${game}`);
  return positions;
}

/** How often a chosen pit has the most of something, where the pits differ in it. */
export function shareOfTop(
  positions: readonly Position[],
  chosen: readonly number[],
  measure: PitMeasure,
): number {
  const tops = positions.flatMap((position, at) => {
    const amounts = legalPits(position).map((pit) => measure(position, pit, DEFAULT_RULES));
    const most = Math.max(...amounts);
    return most > Math.min(...amounts)
      ? [measure(position, chosen[at]!, DEFAULT_RULES) === most]
      : [];
  });
  return tops.filter(Boolean).length / tops.length;
}
