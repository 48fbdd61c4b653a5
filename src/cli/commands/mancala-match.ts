// `tiltsow mancala match`: plays two levels or commands against each other.
import { randomInt } from 'node:crypto';
import { variedOpenings } from '../../games/mancala/match/openings.js';
import { playMatch } from '../../games/mancala/match/play.js';
import { completeRules, type Rules } from '../../games/mancala/rules.js';
import { exitOnSignals } from '../io/signals.js';
import { entrantsOf } from '../match/entrants.js';
import { recordWriter } from '../match/records.js';
import { MatchReport } from '../match/report.js';

export interface MatchOptions extends Partial<Rules> {
  readonly games: number;
  readonly time: number;
  readonly seed?: string;
  readonly records?: string;
  readonly json?: boolean;
}

const SEEDS = 1_000_000;
const LONGEST_SECONDS = 86_400;

export async function run(names: readonly [string, string], options: MatchOptions): Promise<void> {
  const { games, time, seed = String(randomInt(SEEDS)), records, json = false } = options;
  if (time > LONGEST_SECONDS) throw new Error(`--time is at most ${LONGEST_SECONDS} seconds.`);
  const rules = completeRules(options);
  const [a, b] = entrantsOf(names, { rules, seed, seconds: time });
  const writeRecord = records === undefined ? undefined : recordWriter(records, games);
  const report = new MatchReport([a, b], { games, seed, json });
  const plan = { rules, games, seed, openings: variedOpenings(rules, seed) };
  exitOnSignals(() => report.printScore());
  try {
    report.showProgress();
    for await (const game of playMatch([a.choose, b.choose], plan)) {
      // Whatever state it is in, it starts the next game afresh.
      if (game.forfeit) await (game.result === 'loss' ? a : b).bot?.stop();
      const players = game.side === 'south' ? [a, b] : [b, a];
      await writeRecord?.(game.number, { record: game.record, players });
      report.add(game, players);
      report.showProgress();
    }
  } finally {
    await Promise.all([a.bot?.stop(true), b.bot?.stop(true)]);
  }
  report.printScore();
}
