// `tiltsow mancala solve`: the value of a position and of each of its pits.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { ok } from '../../../../core/result.js';
import { analyse } from '../../../../games/mancala/engine/analysis.js';
import { leadOf } from '../../../../games/mancala/engine/options.js';
import type { RootSearch } from '../../../../games/mancala/engine/root-search.js';
import type { Analysis } from '../../../../games/mancala/engine/service.js';
import type { Solver } from '../../../../games/mancala/engine/solver.js';
import { formatPosition } from '../../../../games/mancala/rules/notation.js';
import {
  isOver,
  opponentOf,
  type Position,
  type Side,
} from '../../../../games/mancala/rules/position.js';
import { completeRules, type Rules } from '../../../../games/mancala/rules/rules.js';
import { settle } from '../../../../games/mancala/rules/sow.js';
import { localSolver } from '../../../../games/mancala/node/local-solver.js';
import {
  jobsOption,
  positiveNumber,
  withExample,
  withHouseRules,
  withJson,
} from '../../../flags.js';
import { print, printJson, warn } from '../../../io/output.js';
import { POSITION_HELP, SIDE_TITLES } from '../../sowing/commands/positions.js';
import { answerMancalaPositions, finishWithProgress } from './positions.js';

interface SolveOptions extends Partial<Rules> {
  readonly best?: boolean;
  readonly time?: number;
  readonly book: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
}

function signed(value: number): string {
  return value > 0 ? `+${value}` : `${value}`;
}

function outcome(mover: Side, value: number): string {
  if (value === 0) return 'a draw';
  return `${SIDE_TITLES[value > 0 ? mover : opponentOf(mover)]} wins by ${Math.abs(value)}`;
}

function progressOf(search: RootSearch): string {
  const { lower, upper } = search.range;
  if (lower < upper) return `value between ${signed(lower)} and ${signed(upper)}`;
  const exact = search.candidates.filter((pit) => pit.lower === pit.upper).length;
  return `value ${signed(lower)}, ${exact} of ${search.candidates.length} pits proven`;
}

function printAnalysis(position: Position, analysis: Analysis): void {
  const { value, best, proven, pits, provenPits, line } = analysis;
  const { turn } = position;
  print(formatPosition(position));
  print(
    `${SIDE_TITLES[turn]} to move: ${outcome(turn, value)} (${proven ? 'proven' : 'estimated'}).`,
  );
  for (const [pit, pitValue] of Object.entries(pits)) {
    const certainty = provenPits?.includes(Number(pit)) ? 'proven' : 'estimated';
    const mark = Number(pit) === best ? ', best' : '';
    print(`  Pit ${pit} ${signed(pitValue).padStart(4)}  ${certainty}${mark}`);
  }
  if (line.length > 1) print(`The whole turn: pits ${line.join(', ')}.`);
}

function reportFinished(position: Position, rules: Rules, json: boolean): void {
  const value = leadOf(settle(position, rules).position);
  if (json) printJson({ value, best: null, proven: true, pits: {}, provenPits: [], line: [] });
  else print(`${formatPosition(position)}\nThe game is over: ${outcome(position.turn, value)}.`);
}

function solve(solver: Solver, position: Position, { best, time }: SolveOptions): Analysis {
  const start = performance.now();
  let search: RootSearch | undefined;
  const work = analyse(solver, {
    position,
    bestOnly: best,
    line: 'turn',
    spent: () => (time === undefined ? 0 : (performance.now() - start) / (time * 1000)),
    watch: (started) => (search = started),
  });
  return finishWithProgress(work, solver, () => (search ? progressOf(search) : ''));
}

async function run(words: readonly string[], options: SolveOptions): Promise<void> {
  const { json = false, book, jobs = availableParallelism() } = options;
  const rules = completeRules(options);
  const solver = localSolver(rules, { book, jobs, warn });
  // Against the clock, tables that may never pay off get no more time than the search.
  if (options.time !== undefined) solver.buildShare = 1;
  await answerMancalaPositions(words, rules, json, (position) => {
    if (isOver(position)) reportFinished(position, rules, json);
    else if (json) printJson(solve(solver, position, options));
    else printAnalysis(position, solve(solver, position, options));
    return ok(position);
  });
}

export function define(command: Command): void {
  command
    .argument('[position...]', POSITION_HELP)
    .option('--best', 'prove only the value and one best pit')
    .option('--time <seconds>', 'stop then with an estimate (default: when proven)', positiveNumber)
    .option('--no-book', 'do without the opening book')
    .addOption(jobsOption())
    .action(run);
  withExample(
    withJson(withHouseRules(command)),
    'tiltsow mancala solve --stones 3',
    'tiltsow mancala solve "0 2 7 1 0 3 12 / 1 0 4 4 2 2 10 n" --best --time 2',
  );
}
