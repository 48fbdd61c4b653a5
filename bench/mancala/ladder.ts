// Each level against the one below it, and bots that only fill their store against each level.
import { LEVELS, type Level } from '../../src/games/mancala/engine/service.js';
import { SIDES } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { localSolver } from '../../src/games/mancala/node/local-solver.js';
import { COMMON_BOTS } from './bots.js';
import { perfectPlayer } from './defence.js';
import { playerOf, playGame, playMatch, scoreOf, type Player, type MatchScore } from './match.js';
import { check } from '../support/report.js';

const RANDOM_SOWINGS = 2;
const [LEAST_SHARE, MOST_SHARE] = [0.6, 0.8];
const CASUAL_GAMES = 1000;
const CASUAL_WINS = 950;
/** A bot's score may rise this much from one level to the next: a few games, near 0% or 100%. */
const CHANCE = 0.015;
const SLOW_LEVELS: readonly Level[] = ['strong', 'expert', 'perfect'];
const SLOW_SHARE = 0.1;

let perfect: Player | undefined;

function playerAt(level: Level): Player {
  return level === 'perfect'
    ? (perfect ??= perfectPlayer(localSolver(DEFAULT_RULES)))
    : playerOf(level);
}

function describe({ wins, draws, losses, share }: MatchScore): string {
  return `${(100 * share).toFixed(1)}% (${wins} won, ${draws} drawn, ${losses} lost)`;
}

/** Plays matches of `games` games. */
export async function measureLadder(games: number): Promise<void> {
  console.log(`\nThe ladder, ${games} games a match`);
  for (const [rung, level] of LEVELS.slice(1).entries()) {
    const below = LEVELS[rung]!;
    const score = await playMatch(playerAt(level), playerAt(below), games, RANDOM_SOWINGS);
    const isEven = score.share >= LEAST_SHARE && score.share <= MOST_SHARE;
    check(isEven, `${level} against ${below}: ${describe(score)}`);
  }
  const score = await playMatch(playerOf('casual'), playerOf('beginner'), CASUAL_GAMES, 0);
  check(score.wins >= CASUAL_WINS, `casual against beginner, from the start: ${describe(score)}`);
}

/** Plays `games` games from the start, for each bot, side and level; fewer if the level is slow. */
export async function measureBots(games: number): Promise<void> {
  const { greedy, chaining } = COMMON_BOTS;
  for (const [name, bot] of Object.entries({ greedy, chaining })) {
    for (const side of SIDES) {
      console.log(`\nThe ${name} bot as ${side}`);
      let least = 1;
      for (const level of LEVELS) {
        const leads: number[] = [];
        const count = SLOW_LEVELS.includes(level) ? Math.ceil(games * SLOW_SHARE) : games;
        for (let game = 0; game < count; game++) {
          leads.push(await playGame(bot, side, playerAt(level), `game ${game}`));
        }
        const score = scoreOf(leads);
        const lead = (leads.reduce((sum, each) => sum + each) / count).toFixed(1);
        check(score.share <= least + CHANCE, `${level}: ${describe(score)}, mean lead ${lead}`);
        least = Math.min(least, score.share);
      }
    }
  }
}
