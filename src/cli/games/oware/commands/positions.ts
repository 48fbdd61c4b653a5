// What `oware move` and `oware analyse` share: the position argument, and the time to think.
import type { Command } from 'commander';
import { fail, ok, type Result } from '../../../../core/result.js';
import { stopAfter } from '../../../../games/oware/engine/effort.js';
import type { OwareEngine } from '../../../../games/oware/engine/engine.js';
import type { Limits } from '../../../../games/oware/engine/search.js';
import { localEngine } from '../../../../games/oware/node/files.js';
import type { OwareState } from '../../../../games/oware/rules/game.js';
import { parseState } from '../../../../games/oware/rules/notation.js';
import { parseFen } from '../../../../games/oware/rules/ogn.js';
import { isOver, startPosition } from '../../../../games/oware/rules/position.js';
import { positiveNumber, withJson } from '../../../flags.js';
import { answerPositions } from '../../sowing/commands/positions.js';

export interface SearchOptions {
  readonly time?: number;
  readonly json?: boolean;
}

export function withSearch(command: Command, timeHelp: string): Command {
  return withJson(command)
    .argument(
      '[position...]',
      'South\'s pits and store / North\'s, s or n to move, and perhaps "moves" and the pits sown since; or a FEN; - reads one a line from stdin (default: the start)',
    )
    .option('--time <seconds>', `${timeHelp} (default: a fixed amount of work)`, positiveNumber);
}

const parse = (text: string): Result<OwareState> =>
  /^\d+-\d+-/.test(text) ? parseFen(text) : parseState(text);

/** Refuses a position that has no move. */
export function searchPositions(
  words: readonly string[],
  { time, json = false }: SearchOptions,
  answer: (engine: OwareEngine, state: OwareState, shouldStop: Limits['shouldStop']) => void,
): Promise<void> {
  return answerPositions(words, { start: startPosition(), parse }, json, (state) => {
    if (isOver(state)) return fail('game-over', 'The game is over in that position.');
    const engine = localEngine();
    return ok(
      answer(
        engine,
        state,
        stopAfter(time && 1000 * time, () => performance.now()),
      ),
    );
  });
}
