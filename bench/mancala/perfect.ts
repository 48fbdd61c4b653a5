// `perfect` in its Node worker: reply times and memory, then its results and moves checked.
import { analyse } from '../../src/games/mancala/engine/analysis.js';
import { finish } from '../../src/games/mancala/engine/work.js';
import { legalPits, stonesInPlay, type Position } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { startMancalaEngine } from '../../src/node/threads/client.js';
import { localSolver } from '../../src/games/mancala/node/local-solver.js';
import { megabytes } from '../support/statistics.js';
import { check, scratchFolder } from '../support/report.js';
import { describeReplies, playSeries, type Played, type Reply } from './series.js';

const START_VALUE = 8;
const CHECKED_STONES = 36;

/** Checks `perfect`'s games as first player and as second against a solver with no book. */
function checkGames(first: readonly Played[], second: readonly Played[]): void {
  const solver = localSolver(DEFAULT_RULES, { book: false });
  const solve = ({ position, pit }: Reply): { value: number; played: number } => {
    const question = { position, bestOnly: true, alsoPit: pit, line: 'move' } as const;
    const { value, pits } = finish(analyse(solver, question));
    return { value, played: pits[pit]! };
  };

  const least = Math.min(...first.map(({ lead }) => lead));
  check(least >= START_VALUE, `Moving first: ${first.length} games, smallest lead ${least}`);
  const below = second.filter(({ lead, replies }) => {
    const saved = replies.find(({ proven, position }) => proven && legalPits(position).length > 1);
    return saved && lead < solve(saved).value;
  }).length;
  check(below === 0, `Moving second: ${second.length} games, ${below} below a value once proven`);
  const late = [...first, ...second]
    .flatMap(({ replies }) => replies)
    .filter(({ position }) => stonesInPlay(position) <= CHECKED_STONES);
  const errors = late.filter((reply) => {
    const { value, played } = solve(reply);
    return reply.lost ? value >= 0 : played < value;
  }).length;
  check(
    errors === 0,
    `${CHECKED_STONES} stones or fewer: ${late.length} moves, ${errors} neither optimal nor in a lost position`,
  );
}

/** Plays `games` games from each side. */
export async function measurePerfect(games: number): Promise<void> {
  console.log('\nperfect in Node');
  process.env['TILTSOW_HOME'] = scratchFolder();
  const engine = startMancalaEngine();
  const ask = async (position: Position, seed: string): Promise<Reply> => {
    const start = performance.now();
    const move = await engine.move({ position, rules: DEFAULT_RULES, level: 'perfect', seed });
    return { ...move, position, ms: performance.now() - start };
  };

  const start = performance.now();
  await engine.warmUp(DEFAULT_RULES);
  console.log(`Tables built in ${((performance.now() - start) / 1000).toFixed(1)} s`);
  const first = await playSeries(ask, 'south', games);
  const second = await playSeries(ask, 'north', games);
  console.log(`Warm: ${describeReplies([...first, ...second])}`);
  console.log(`Peak memory of the process: ${megabytes(process.resourceUsage().maxRSS)}`);
  engine.close();
  checkGames(first, second);
}
