// `tiltsow 2048 hint`: the best move on one board, or on each of a stream of them.
import { unwrap } from '../../core/result.js';
import { formatNumber } from '../../core/text.js';
import { createAdvisor, type Advisor } from '../../engines/2048/advisor.js';
import { networkCovers, type Advice, type Budget } from '../../engines/2048/service.js';
import type { Grid } from '../../games/2048/grid.js';
import { MAX_BOARD_BYTES, parseGrid } from '../../games/2048/notation.js';
import { networkOrNote } from '../../node/engine-2048/files.js';
import { answerLines, readInput } from '../io/input.js';
import { print, printJson, warn } from '../io/output.js';

/** The command's flags. */
export interface HintOptions {
  readonly lines?: boolean;
  readonly depth: number;
  readonly time?: number;
  readonly weights?: string;
  readonly json?: boolean;
}

const NO_MOVE = 'No move: the game is over.';

function ranked({ best, moves }: Advice): [direction: string, value: number][] {
  return Object.entries(moves).sort(
    ([a, x], [b, y]) => y - x || Number(b === best) - Number(a === best),
  );
}

function asTable(advice: Advice): string {
  if (advice.best === null) return NO_MOVE;
  const rows = ranked(advice);
  const top = rows[0]![1];
  const width = formatNumber(top).length;
  const meaning =
    advice.source === 'network' ? 'Points still expected' : 'Heuristic values, not points';
  return [
    `Best move: ${advice.best}`,
    `${meaning}, at depth ${advice.depth}:`,
    ...rows.map(([direction, value], place) => {
      const loss = place === 0 ? '' : `  (${formatNumber(top - value)} less)`;
      return `  ${direction.padEnd(5)}  ${formatNumber(value).padStart(width)}${loss}`;
    }),
  ].join('\n');
}

function asLine(advice: Advice): string {
  const moves = ranked(advice).map(([direction, value]) => `${direction} ${Math.round(value)}`);
  return moves.join(', ') || NO_MOVE;
}

async function startAdvisor(weights: string | undefined): Promise<Advisor> {
  return createAdvisor({ ...(await networkOrNote(weights)), now: () => performance.now() });
}

/** Waits for the weights, so that a depth always gives the same answer. */
export async function run(file: string | undefined, options: HintOptions): Promise<void> {
  const { lines = false, depth, time, weights, json = false } = options;
  if (lines === (file !== undefined)) {
    throw new Error('Give either a board file (- for stdin) or --lines.');
  }
  const budget: Budget = time === undefined ? { depth } : { timeMs: 1000 * time };
  const plain = createAdvisor({ now: () => performance.now() });
  // The shipped weights wait for the first grid that needs them; the user's are checked at once.
  let trained = weights === undefined ? undefined : await startAdvisor(weights);
  let lastNote: string | undefined;

  async function answer(grid: Grid): Promise<void> {
    const advisor = networkCovers(grid) ? (trained ??= await startAdvisor(weights)) : plain;
    const advice = advisor.advise(grid, budget);
    if (advice.note && advice.note !== lastNote) warn((lastNote = advice.note));
    if (json) printJson(advice);
    else print(lines ? asLine(advice) : asTable(advice));
  }

  if (file !== undefined) return answer(unwrap(parseGrid(await readInput(file, MAX_BOARD_BYTES))));
  await answerLines(json, async (line) => {
    const grid = parseGrid(line);
    if (grid.ok) await answer(grid.value);
    return grid;
  });
}
