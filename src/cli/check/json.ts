// A finding of a check, for a program to read.
import type { Finding } from '../../course/check/check-board.js';
import type { Example } from '../../course/check/examine.js';
import type { Cell } from '../../games/2048/grid.js';
import { summaryOf } from './report.js';

const pairsOf = (cells?: readonly Cell[]): number[][] | undefined =>
  cells?.map(({ row, col }) => [row, col]);

function exampleAsJson(example: Example): object {
  const { call, expected, printed } = example;
  const got = 'got' in example ? example.got : undefined;
  return {
    input: call.grid,
    move: call.letter,
    seed: call.seed,
    secondCall: call.isSecond,
    expected: expected.grid,
    got: got?.grid ?? null,
    expectedOpen: pairsOf(expected.open),
    gotOpen: pairsOf(got?.open),
    mishap: 'mishap' in example ? example.mishap : undefined,
    printed,
  };
}

export function findingAsJson(finding: Finding): object {
  const { method, status, line, tried, failed, example, slips, brokenCalls } = finding;
  return {
    method,
    ok: status === 'right',
    status,
    message: summaryOf(finding),
    line,
    tried,
    failed,
    ...(example && { ...exampleAsJson(example), slips, brokenCalls }),
    ...(finding.rotateBoard && { rotateBoard: findingAsJson(finding.rotateBoard) }),
  };
}
