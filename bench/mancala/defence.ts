// How often bots, and a player who learns one line by heart, beat `perfect` when they go first.
import { optionAt } from '../../src/games/mancala/engine/options.js';
import { chooseBySeed, perfectChoices, savingPit } from '../../src/games/mancala/engine/perfect.js';
import type { Solver } from '../../src/games/mancala/engine/solver.js';
import { finish } from '../../src/games/mancala/engine/work.js';
import { formatPosition } from '../../src/games/mancala/rules/notation.js';
import { isOver, storeOf, type Position } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES, startPosition } from '../../src/games/mancala/rules/rules.js';
import { localSolver } from '../../src/games/mancala/node/local-solver.js';
import { COMMON_BOTS, UNMODELLED_BOTS } from './bots.js';
import type { Player } from './match.js';
import { check } from '../support/report.js';

const [MOST_FOR_A_BOT, MOST_BY_HEART] = [0.1, 0.25];
const EXACT_GAMES = 5;

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Works each position out once. */
function remembering<T>(find: (position: Position) => T): (position: Position) => T {
  const known = new Map<string, T>();
  return (position) => {
    const key = formatPosition(position);
    if (!known.has(key)) known.set(key, find(position));
    return known.get(key)!;
  };
}

/** `perfect`, with all the time that it needs. */
export function perfectPlayer(solver: Solver): Player {
  const choicesAt = remembering((position) => finish(perfectChoices(solver, position)));
  return (position, seed) => chooseBySeed(choicesAt(position), position, seed).pit;
}

/** Plays `games` seeds against each player. */
export async function measureDefence(games: number): Promise<void> {
  console.log(`\nGoing first against perfect, ${games} seeds`);
  const solver = localSolver(DEFAULT_RULES);
  const perfect = perfectPlayer(solver);
  const isSaved = remembering((position) => !!finish(savingPit(solver.search(position))));
  const bestPit = remembering((position) => finish(solver.search(position).best()).pit);

  /** The game stops once `perfect` has proven a win or a draw, since it keeps those. */
  async function wins(player: Player, seed: string, defender = perfect): Promise<boolean> {
    let position = startPosition();
    while (!isOver(position) && storeOf(position, 'south') <= DEFAULT_RULES.stones * 6) {
      if (position.turn === 'north' && isSaved(position)) return false;
      const pit = await (position.turn === 'south' ? player : defender)(position, seed);
      position = optionAt(position, pit, DEFAULT_RULES).after;
    }
    return storeOf(position, 'south') > storeOf(position, 'north');
  }

  async function shareOf(player: Player, defender = perfect): Promise<number> {
    let won = 0;
    for (let game = 0; game < games; game++) {
      won += Number(await wins(player, `game ${game}`, defender));
    }
    return won / games;
  }

  for (const [name, bot] of Object.entries({ ...COMMON_BOTS, ...UNMODELLED_BOTS })) {
    const [share, before] = [await shareOf(bot), await shareOf(bot, bestPit)];
    const line = `${name}: ${percent(share)}, and ${percent(before)} against losing by the least`;
    if (name in COMMON_BOTS) check(share <= MOST_FOR_A_BOT, line);
    else console.log(`Not in the model, ${line}`);
  }
  for (let lesson = 1; lesson <= EXACT_GAMES; lesson++) {
    const line = new Map<string, number>();
    const exact: Player = (position) => {
      line.set(formatPosition(position), bestPit(position));
      return bestPit(position);
    };
    check(await wins(exact, `lesson ${lesson}`), `Exact play wins game ${lesson}`);
    const byHeart: Player = (position, seed) =>
      line.get(formatPosition(position)) ?? COMMON_BOTS.chaining(position, seed);
    const share = await shareOf(byHeart);
    check(share <= MOST_BY_HEART, `  That line by heart, and chaining off it: ${percent(share)}`);
  }
}
