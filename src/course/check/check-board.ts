// Judges the seven methods of a student's `Board`, and tells a method's own fault from one it inherits.
import { LAB_METHODS, type BoardMethod, type LabMethod } from '../lab.js';
import type { Slip } from '../slips/slip.js';
import { examine, type Examination } from './examine.js';
import { declarationOf, hasOwnRandom, nearMissOf } from './source.js';
import type { StudentBoard } from './student-board.js';

export interface Finding extends Omit<Examination, 'called'> {
  readonly method: BoardMethod;
  /** `inherited`: it passes every test once right methods stand in for the broken ones it calls. */
  readonly status: 'right' | 'wrong' | 'inherited' | 'unwritten' | 'missing';
  /** Where the method begins in `Board.java`. */
  readonly line: number | undefined;
  /** The broken methods that it calls. If it is `wrong`, its example was found without them. */
  readonly brokenCalls: readonly BoardMethod[];
  /** If it is `missing`: the head of a method that is nearly it. */
  readonly nearMiss?: string | undefined;
  /** If `makeMove` fails and calls a broken `rotateBoard`, which is none of the seven. */
  readonly rotateBoard?: Finding;
}

const OWN_RANDOM: Slip = {
  code: 'own-random',
  message:
    'Board.java uses Math.random or a Random of its own, which the course’s seed does not reach. The course draws from StdRandom.',
};

async function judgeAlone(
  board: StudentBoard,
  source: string,
  method: BoardMethod,
  standIns: readonly BoardMethod[] = [],
): Promise<Finding & Examination> {
  const declared = declarationOf(source, method);
  const about = { method, line: declared?.line, brokenCalls: [] };
  if (!declared) {
    const untried = { tried: 0, failed: 0, called: [], example: undefined, slips: [] };
    return { ...about, ...untried, status: 'missing', nearMiss: nearMissOf(source, method) };
  }
  const examined = await examine(board, method, standIns);
  if (declared.isEmpty) return { ...about, ...examined, slips: [], status: 'unwritten' };
  return { ...about, ...examined, status: examined.example ? 'wrong' : 'right' };
}

const among = (methods: readonly BoardMethod[], { called }: Examination): BoardMethod[] =>
  methods.filter((method) => called.includes(method));

function withSourceSlips(finding: Finding, source: string): Finding {
  const { method, status, slips } = finding;
  const applies = method === 'addRandomTile' && status === 'wrong' && hasOwnRandom(source);
  return applies ? { ...finding, slips: [...slips, OWN_RANDOM] } : finding;
}

/** A finding for each method, in the course's order. `source` is the text of `Board.java`. */
export async function checkBoard(
  board: StudentBoard,
  source: string,
  onMethod?: (method: LabMethod) => void,
): Promise<Finding[]> {
  const alone: (Finding & Examination)[] = [];
  for (const method of LAB_METHODS) {
    onMethod?.(method);
    alone.push(await judgeAlone(board, source, method));
  }

  const broken = new Set(
    alone.filter(({ status }) => status !== 'right').map(({ method }) => method),
  );
  async function blame(finding: Finding & Examination): Promise<Finding> {
    const { method, status, called } = finding;
    const others = [...broken].filter((other) => other !== method);
    if (status !== 'wrong') return finding;
    const callsBroken = others.some((other) => called.includes(other));
    let helped: Examination = callsBroken ? await examine(board, method, others) : finding;
    let blamed: Finding = finding;
    // Only now, because a `makeMove` that works may turn the board as it likes.
    if (method === 'makeMove' && helped.example && helped.called.includes('rotateBoard')) {
      const turn = await judgeAlone(board, source, 'rotateBoard', others);
      if (turn.status !== 'right') {
        blamed = { ...finding, rotateBoard: { ...turn, brokenCalls: among(others, turn) } };
        others.push('rotateBoard');
        helped = await examine(board, method, others);
      }
    }
    const brokenCalls = among(others, helped);
    if (helped.example) return { ...blamed, ...helped, brokenCalls };
    broken.delete(method);
    return { ...blamed, status: 'inherited', slips: [], brokenCalls };
  }

  const findings: Finding[] = [];
  for (const finding of alone) findings.push(withSourceSlips(await blame(finding), source));
  return findings;
}

/** The seven findings, and that of a broken `rotateBoard` before its caller's. */
export function withRotateBoard(findings: readonly Finding[]): Finding[] {
  return findings.flatMap((each) => (each.rotateBoard ? [each.rotateBoard, each] : [each]));
}

/** The first method that does not only inherit its fault. */
export function firstToMend(findings: readonly Finding[]): Finding | undefined {
  return withRotateBoard(findings).find(
    ({ status }) => status !== 'right' && status !== 'inherited',
  );
}
