// The two players of a match, each a level or a command.
import type { Contestant } from '../../../../games/sowing/bot-match/play.js';
import type { NamedSeat } from '../../../../play/shared-game.js';
import { showProgress, write } from '../../../io/output.js';
import type { Arena } from './arena.js';
import { Bot } from './bot.js';

export interface Entrant extends NamedSeat {
  readonly letter: string;
  /** As it was given. */
  readonly words: string;
  readonly choose: Contestant;
  readonly bot?: Bot;
}

/** A command starts only when it is first asked. */
export function entrantsOf(
  [first, second]: readonly [string, string],
  { arena, seed, seconds }: { arena: Arena; seed: string; seconds: number },
): readonly [Entrant, Entrant] {
  function entrantOf(letter: string, words: string): Entrant {
    if (words.trim() === '')
      throw new Error(`Player ${letter} is empty. Give a level or a command.`);
    const level = arena.levels.find((each) => each === words.trim().toLowerCase());
    const about = { letter, words, name: `${level ?? 'bot'} (${letter})` };
    if (level) return { ...about, level, choose: arena.playerAt(level) };
    const env = { TILTSOW_RULES: JSON.stringify(arena.rules), TILTSOW_SEED: seed };
    const bot = new Bot(words, arena.levels, seconds, env, (line) => {
      showProgress('');
      write(process.stderr, `[${letter}] ${line}\n`);
    });
    return { ...about, bot, choose: (position) => bot.choose(arena.format(position)) };
  }
  return [entrantOf('A', first), entrantOf('B', second)];
}
