// The `match` command of a sowing game: plays two levels or commands against each other.
import { randomInt } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { variedOpenings } from '../../../../games/sowing/bot-match/openings.js';
import { playMatch } from '../../../../games/sowing/bot-match/play.js';
import { diskFailure } from '../../../../node/disk-errors.js';
import { writeFileSafely } from '../../../../node/files.js';
import { formatSharedGame, type SharedGame } from '../../../../play/shared-game.js';
import { positiveNumber, wholeNumberFrom } from '../../../flags.js';
import { exitOnSignals } from '../../../io/signals.js';
import type { Arena } from './arena.js';
import { entrantsOf } from './entrants.js';
import { MatchReport } from './report.js';

export type RecordWriter = (number: number, game: SharedGame) => Promise<void>;

/** Throws at once for a folder that cannot be made, or that holds another match. */
function recordWriter(folder: string, games: number): RecordWriter {
  let names: string[];
  try {
    mkdirSync(folder, { recursive: true });
    names = readdirSync(folder);
  } catch (error) {
    throw diskFailure('unwritable', `${folder} cannot hold the records`, error);
  }
  if (names.some((name) => /^game-\d+\.json$/.test(name)))
    throw new Error(`${folder} already holds the records of a match. Give another folder.`);
  return (number, game) => {
    const name = `game-${String(number).padStart(String(games).length, '0')}.json`;
    return writeFileSafely(join(folder, name), `${formatSharedGame(game)}\n`);
  };
}

export interface MatchOptions {
  readonly games: number;
  readonly time: number;
  readonly seed?: string;
  readonly records?: string;
  readonly json?: boolean;
}

const SEEDS = 1_000_000;
const LONGEST_SECONDS = 86_400;

export async function runMatch(
  arena: Arena,
  first: string,
  second: string,
  options: MatchOptions,
): Promise<void> {
  const { games, time, seed = String(randomInt(SEEDS)), records, json = false } = options;
  if (time > LONGEST_SECONDS) throw new Error(`--time is at most ${LONGEST_SECONDS} seconds.`);

  const [a, b] = entrantsOf([first, second], { arena, seed, seconds: time });
  const writeRecord = records === undefined ? undefined : recordWriter(records, games);
  const report = new MatchReport([a, b], { arena, games, seed, json });
  const openings = variedOpenings(arena.game, arena.start, seed);
  exitOnSignals(() => report.printScore());
  try {
    report.showProgress();
    for await (const game of playMatch([a.choose, b.choose], { games, seed, openings })) {
      // Whatever state it is in, it starts the next game afresh.
      if (game.forfeit) await (game.result === 'loss' ? a : b).bot?.stop();
      const players = game.side === 'south' ? [a, b] : [b, a];
      const record = arena.record(game.moves, arena.format(game.opening));
      await writeRecord?.(game.number, { record, players });
      report.add(game, record, players);
      report.showProgress();
    }
  } finally {
    await Promise.all([a.bot?.stop(true), b.bot?.stop(true)]);
  }
  report.printScore();
}

/** Adds the two players, and the flags of `MatchOptions` but for `--json`. */
export function withMatch(command: Command, levels: readonly string[]): Command {
  return command
    .argument(
      '<a>',
      `a command that reads a position a line and answers a pit a line, or a level: ${levels.join(', ')}`,
    )
    .argument('<b>', 'its opponent, likewise')
    .option('--games <n>', 'games to play, two on each opening', wholeNumberFrom(1, 100_000), 100)
    .option('--seed <seed>', 'makes the match repeatable (default: a random one)')
    .option('--time <seconds>', 'the most that a command may take for a move', positiveNumber, 10)
    .option('--records <folder>', 'write each game there, for tiltsow review');
}
