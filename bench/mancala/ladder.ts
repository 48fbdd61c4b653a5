// Each level against the one below it.
import { patientMove } from '../../src/engines/mancala/perfect.js';
import { LEVELS, type Level } from '../../src/engines/mancala/service.js';
import { finish } from '../../src/engines/mancala/work.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules.js';
import { localSolver } from '../../src/node/engine-mancala/local-solver.js';
import { playerOf, playMatch, type Player, type Tally } from './match.js';
import { check, scratchFolder } from './report.js';

const RANDOM_SOWINGS = 2;
const LEAST_SHARE = 0.65;
const CASUAL_GAMES = 1000;
const CASUAL_WINS = 950;

function playerAt(level: Level): Player {
  if (level !== 'perfect') return playerOf(level);
  const solver = localSolver(DEFAULT_RULES);
  return (position) => finish(patientMove(solver, position)).pit;
}

function describe({ wins, draws, losses, share }: Tally): string {
  return `${(100 * share).toFixed(1)}% (${wins} won, ${draws} drawn, ${losses} lost)`;
}

/** Plays matches of `games` games. */
export async function measureLadder(games: number): Promise<void> {
  console.log(`\nThe ladder, ${games} games a match`);
  process.env['TILTSOW_HOME'] = scratchFolder();
  for (const [rung, level] of LEVELS.slice(1).entries()) {
    const below = LEVELS[rung]!;
    const tally = await playMatch(playerAt(level), playerAt(below), games, RANDOM_SOWINGS);
    check(tally.share >= LEAST_SHARE, `${level} against ${below}: ${describe(tally)}`);
  }
  const tally = await playMatch(playerOf('casual'), playerOf('beginner'), CASUAL_GAMES, 0);
  check(tally.wins >= CASUAL_WINS, `casual against beginner, from the start: ${describe(tally)}`);
}
