// The two players of a match, each a level or a command.
import { setImmediate as breathe } from 'node:timers/promises';
import { ok } from '../../../../core/result.js';
import { fallibleMove } from '../../../../games/mancala/engine/levels.js';
import { patientMove } from '../../../../games/mancala/engine/perfect.js';
import { LEVELS, type Level } from '../../../../games/mancala/engine/service.js';
import type { Solver } from '../../../../games/mancala/engine/solver.js';
import type { Contestant } from '../../../../games/sowing/bot-match/play.js';
import type { Rules } from '../../../../games/mancala/rules/rules.js';
import { localSolver } from '../../../../games/mancala/node/local-solver.js';
import type { Player } from '../../../../play/shared-game.js';
import { showProgress, warn, write } from '../../../io/output.js';
import { Bot } from './bot.js';

export interface Entrant extends Player {
  readonly letter: string;
  /** As it was given. */
  readonly words: string;
  readonly choose: Contestant;
  readonly bot?: Bot;
}

/** Each pauses as it thinks, or Ctrl-C would not be heard. */
function levelPlayers(rules: Rules): (level: Level) => Contestant {
  let solver: Solver | undefined;
  return (level) => async (position, seed) => {
    await breathe();
    if (level !== 'perfect') return ok(fallibleMove(position, rules, level, seed).pit);
    const work = patientMove((solver ??= localSolver(rules, { warn })), position, seed);
    let step = work.next();
    for (; !step.done; step = work.next()) await breathe();
    return ok(step.value.pit);
  };
}

/** A command starts only when it is first asked. */
export function entrantsOf(
  [first, second]: readonly [string, string],
  { rules, seed, seconds }: { rules: Rules; seed: string; seconds: number },
): readonly [Entrant, Entrant] {
  const playerAt = levelPlayers(rules);
  function entrantOf(letter: string, words: string): Entrant {
    if (words.trim() === '')
      throw new Error(`Player ${letter} is empty. Give a level or a command.`);
    const level = LEVELS.find((each) => each === words.trim().toLowerCase());
    const about = { letter, words, name: `${level ?? 'bot'} (${letter})` };
    if (level) return { ...about, level, choose: playerAt(level) };
    const env = { TILTSOW_RULES: JSON.stringify(rules), TILTSOW_SEED: seed };
    const bot = new Bot(words, seconds, env, (line) => {
      showProgress('');
      write(process.stderr, `[${letter}] ${line}\n`);
    });
    return { ...about, bot, choose: (position) => bot.choose(position) };
  }
  return [entrantOf('A', first), entrantOf('B', second)];
}
