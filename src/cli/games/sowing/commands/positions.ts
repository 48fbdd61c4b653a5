// The position argument of the sowing games' commands.
import { unwrap, type Result } from '../../../../core/result.js';
import type { Side } from '../../../../games/sowing/board.js';
import { answerLines } from '../../../io/input.js';

export const POSITION_HELP =
  "South's pits and store / North's, then s or n to move; - reads one a line from stdin (default: the start)";

export const SIDE_TITLES: Record<Side, string> = { south: 'South', north: 'North' };

/** Answers the start, the position that `words` spell, quoted or not, or for `-` each input line. */
export async function answerPositions<State>(
  words: readonly string[],
  { start, parse }: { start: State; parse: (text: string) => Result<State> },
  json: boolean,
  answer: (position: State) => Result<unknown>,
): Promise<void> {
  const answerText = (text: string): Result<unknown> => {
    const position = parse(text);
    return position.ok ? answer(position.value) : position;
  };
  const text = words.join(' ');
  if (text === '-') await answerLines(json, answerText);
  else unwrap(words.length === 0 ? answer(start) : answerText(text));
}
