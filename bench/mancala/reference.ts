// Compares the solver, without its book, with positions that other programs solved.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unwrap } from '../../src/core/result.js';
import { createEngine, parsePosition, type Engine } from '../../src/library/mancala.js';
import { check } from '../support/report.js';

const RULES = {
  default: {},
  'empty-capture': { emptyCapture: true },
  avalanche: { mode: 'avalanche' },
} as const;

/** A line of a reference file. Only openings name their rules. */
interface Solved {
  readonly rules: keyof typeof RULES;
  readonly position: string;
  readonly value: number;
  readonly pits: Record<string, number>;
}

function readLines(file: string): Solved[] {
  if (!existsSync(file)) {
    check(false, `There is no ${file}. Name its folder with --reference.`);
    return [];
  }
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Solved);
}

function agrees(engine: Engine, { position, value, pits }: Solved): boolean {
  const found = unwrap(engine.solve(unwrap(parsePosition(position))));
  return found.proven && found.value === value && isDeepStrictEqual(found.pits, pits);
}

function compare(name: string, rules: keyof typeof RULES, lines: readonly Solved[]): void {
  if (lines.length === 0) return;
  const engine = unwrap(createEngine({ rules: RULES[rules] }));
  const before = process.cpuUsage();
  const right = lines.filter((line) => agrees(engine, line)).length;
  const { user, system } = process.cpuUsage(before);
  const cpu = `${((user + system) / 1e6).toFixed(0)} s CPU`;
  check(right === lines.length, `${name}: ${right} of ${lines.length} proven equal, ${cpu}`);
}

/** Every pit of every line of the `values-RULES.jsonl` files. */
export function checkValues(folder: string): void {
  console.log('\nReference values');
  for (const rules of Object.keys(RULES) as (keyof typeof RULES)[]) {
    compare(rules, rules, readLines(join(folder, `values-${rules}.jsonl`)));
  }
}

/** Every pit of the starting positions in `openings.jsonl`. */
export function checkOpenings(folder: string): void {
  console.log('\nReference openings');
  for (const line of readLines(join(folder, 'openings.jsonl'))) {
    compare(`${line.rules}, ${line.position}`, line.rules, [line]);
  }
}
