// Judges the seven methods of a student's `Board`, and tells a method's own fault from one it inherits.
import { LAB_METHODS, type LabMethod } from '../lab.js';
import type { Slip } from '../slips/slip.js';
import { examine, type Examination } from './examine.js';
import { declarationOf, hasOwnRandom } from './source.js';
import type { StudentBoard } from './student-board.js';

export interface Finding extends Omit<Examination, 'called'> {
  readonly method: LabMethod;
  /** `inherited`: it passes every test once right methods stand in for the broken ones it calls. */
  readonly status: 'right' | 'wrong' | 'inherited' | 'unwritten' | 'missing';
  /** Where the method begins in `Board.java`. */
  readonly line: number | undefined;
  /** The broken methods that it calls. If it is `wrong`, its example was found without them. */
  readonly brokenCalls: readonly LabMethod[];
}

const OWN_RANDOM: Slip = {
  code: 'own-random',
  message:
    'Board.java uses Math.random or a Random of its own, which the course’s seed does not reach. The course draws from StdRandom.',
};

async function judgeAlone(
  board: StudentBoard,
  source: string,
  method: LabMethod,
): Promise<Finding & Examination> {
  const declared = declarationOf(source, method);
  const about = { method, line: declared?.line, brokenCalls: [] };
  if (!declared) {
    const untried = { tried: 0, failed: 0, called: [], example: undefined, slips: [] };
    return { ...about, ...untried, status: 'missing' };
  }
  const examined = await examine(board, method);
  if (declared.isEmpty) return { ...about, ...examined, slips: [], status: 'unwritten' };
  return { ...about, ...examined, status: examined.example ? 'wrong' : 'right' };
}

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
    if (status !== 'wrong' || !others.some((other) => called.includes(other))) return finding;
    const helped = await examine(board, method, others);
    const brokenCalls = others.filter((other) => helped.called.includes(other));
    if (helped.example) return { ...finding, ...helped, brokenCalls };
    broken.delete(method);
    return { ...finding, status: 'inherited', slips: [], brokenCalls };
  }

  const findings: Finding[] = [];
  for (const finding of alone) findings.push(withSourceSlips(await blame(finding), source));
  return findings;
}

/** The first method whose fault is its own. */
export function firstToMend(findings: readonly Finding[]): Finding | undefined {
  return findings.find(({ status }) => status !== 'right' && status !== 'inherited');
}
