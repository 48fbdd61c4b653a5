// Tests one method of a student's `Board`, and finds the smallest board on which it fails.
import { isWrong, rightEffect, type Call, type Effect, type Observation } from '../call.js';
import type { BoardMethod } from '../lab.js';
import { drawSlip } from '../slips/spaces.js';
import { nameSlips } from '../slips/name-slips.js';
import type { Slip } from '../slips/slip.js';
import { callsFor, smallerCalls } from './calls.js';

/** Why a call gave no board. */
export interface Mishap {
  readonly kind: 'exception' | 'endless-loop' | 'endless-printing' | 'slow' | 'exit' | 'no-board';
  /** Java's words for an exception. */
  readonly detail?: string;
  /** Where it was in `Board.java`, and then the lines that called that one. */
  readonly lines: readonly number[];
}

/** How one call ended, and the start of what it printed. */
export type CallResult = ({ readonly got: Effect } | { readonly mishap: Mishap }) & {
  readonly printed?: string;
};

export interface Batch {
  /** One for each call, up to the first mishap. */
  readonly replies: readonly CallResult[];
  /** The methods that ran, or were stood in for. */
  readonly called: readonly BoardMethod[];
}

/** What the check needs of a student's `Board`, wherever it runs. */
export interface StudentBoard {
  /** Makes each call on a new board. Each of `standIns` is replaced by a correct version. */
  run(
    method: BoardMethod,
    calls: readonly Call[],
    standIns: readonly BoardMethod[],
  ): Promise<Batch>;
}

/** A call, what it should have done, and what came of it. */
export type CheckedCall = { readonly call: Call; readonly expected: Effect } & CallResult;

export interface Examination {
  /** How many calls were made. A mishap ends them. */
  readonly tried: number;
  readonly failed: number;
  readonly called: readonly BoardMethod[];
  /** The call that had a mishap, or else the smallest that went wrong. */
  readonly example: CheckedCall | undefined;
  readonly slips: readonly Slip[];
}

const isObserved = (example: CheckedCall): example is CheckedCall & Observation => 'got' in example;
const hasWrongBoard = (example: CheckedCall): boolean => !isObserved(example) || isWrong(example);

/** Whether the call is quick to repeat. Any mishap but an exception takes seconds, or ends Java. */
const isCheap = (example: CheckedCall): boolean =>
  isObserved(example) || example.mishap.kind === 'exception';

export async function examine(
  board: StudentBoard,
  method: BoardMethod,
  standIns: readonly BoardMethod[] = [],
): Promise<Examination> {
  async function run(calls: readonly Call[]): Promise<[CheckedCall[], readonly BoardMethod[]]> {
    const { replies, called } = await board.run(method, calls, standIns);
    const examples = replies.map((reply, index) => {
      const call = calls[index]!;
      return { call, expected: rightEffect(method, call), ...reply };
    });
    return [examples, called];
  }

  const [examples, called] = await run(callsFor(method));
  // A method that gives the right boards can still spoil the tiles to come.
  const areBoardsRight = !examples.some(hasWrongBoard);
  const isFailure = (example: CheckedCall): boolean =>
    areBoardsRight && isObserved(example)
      ? drawSlip(method, example.got) !== undefined
      : hasWrongBoard(example);

  async function shrunk(example: CheckedCall): Promise<CheckedCall> {
    if (!isCheap(example)) return example;
    const [smaller] = await run(smallerCalls(example.call));
    const next = smaller.find(
      (each) => isFailure(each) && isObserved(each) === isObserved(example),
    );
    return next ? shrunk(next) : example;
  }

  const failures = examples.filter(isFailure);
  const first = failures.find((each) => !isObserved(each)) ?? failures[0];
  const example = first && (await shrunk(first));
  const slipsOf = (shown: Observation): Slip[] =>
    areBoardsRight
      ? [drawSlip(method, shown.got)!]
      : nameSlips(method, [shown, ...examples.filter(isObserved)]);
  const slips = example && isObserved(example) ? slipsOf(example) : [];
  return { tried: examples.length, failed: failures.length, called, example, slips };
}
