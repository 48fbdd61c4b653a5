// Judges the seven methods of a student's `Board`, and tells a method's own fault from one it inherits.
import { LAB_METHODS, type BoardMethod, type LabMethod } from '../lab.js';
import type { Slip } from '../slips/slip.js';
import { examine, type Examination, type StudentBoard } from './examine.js';
import { declarationOf, hasOwnRandom, nearMissOf } from './source.js';

export interface MethodReport extends Omit<Examination, 'called'> {
  readonly method: BoardMethod;
  /** `inherited`: it passes every test once right methods stand in for the broken ones it calls. */
  readonly status: 'right' | 'wrong' | 'inherited' | 'unwritten' | 'missing';
  /** Where the method begins in `Board.java`. */
  readonly line: number | undefined;
  /** The broken methods that it calls. If it is `wrong`, its example was found without them. */
  readonly brokenCalls: readonly BoardMethod[];
  /** If it is `missing`: the signature of a method with nearly its name. */
  readonly nearMiss?: string | undefined;
  /** If `makeMove` fails and calls a broken `rotateBoard`, which is none of the seven. */
  readonly rotateBoard?: MethodReport;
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
): Promise<MethodReport & Examination> {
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

function withSourceSlips(report: MethodReport, source: string): MethodReport {
  const { method, status, slips } = report;
  const applies = method === 'addRandomTile' && status === 'wrong' && hasOwnRandom(source);
  return applies ? { ...report, slips: [...slips, OWN_RANDOM] } : report;
}

/** A report for each method, in the course's order. `source` is the text of `Board.java`. */
export async function checkBoard(
  board: StudentBoard,
  source: string,
  onMethod?: (method: LabMethod) => void,
): Promise<MethodReport[]> {
  const alone: (MethodReport & Examination)[] = [];
  for (const method of LAB_METHODS) {
    onMethod?.(method);
    alone.push(await judgeAlone(board, source, method));
  }

  const broken = new Set(
    alone.filter(({ status }) => status !== 'right').map(({ method }) => method),
  );
  async function blame(report: MethodReport & Examination): Promise<MethodReport> {
    const { method, status, called } = report;
    const others = [...broken].filter((other) => other !== method);
    if (status !== 'wrong') return report;
    const callsBroken = others.some((other) => called.includes(other));
    let helped: Examination = callsBroken ? await examine(board, method, others) : report;
    let blamed: MethodReport = report;
    // `rotateBoard` is tested only if `makeMove` fails: one that works may turn the board any way.
    if (method === 'makeMove' && helped.example && helped.called.includes('rotateBoard')) {
      const turn = await judgeAlone(board, source, 'rotateBoard', others);
      if (turn.status !== 'right') {
        blamed = { ...report, rotateBoard: { ...turn, brokenCalls: among(others, turn) } };
        others.push('rotateBoard');
        helped = await examine(board, method, others);
      }
    }
    const brokenCalls = among(others, helped);
    if (helped.example) return { ...blamed, ...helped, brokenCalls };
    broken.delete(method);
    return { ...blamed, status: 'inherited', slips: [], brokenCalls };
  }

  const reports: MethodReport[] = [];
  for (const report of alone) reports.push(withSourceSlips(await blame(report), source));
  return reports;
}

/** The seven reports, and that of a broken `rotateBoard` before its caller's. */
export function withRotateBoard(reports: readonly MethodReport[]): MethodReport[] {
  return reports.flatMap((each) => (each.rotateBoard ? [each.rotateBoard, each] : [each]));
}

/** The first method with a fault of its own. */
export function firstToMend(reports: readonly MethodReport[]): MethodReport | undefined {
  return withRotateBoard(reports).find(
    ({ status }) => status !== 'right' && status !== 'inherited',
  );
}
