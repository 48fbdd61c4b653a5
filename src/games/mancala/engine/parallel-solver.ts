// A solver on several threads: one leads, and the others join in whichever proof it is on.
//
// Only the leader answers. The others speed it up through the shared tables, so it never waits for
// them, and they may start late or not at all.
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { BUSY_BYTES, BusyMarks } from './busy-marks.js';
import type { EndgameTable, LayerCache } from './endgame.js';
import type { RootSearch } from './root-search.js';
import {
  Solver,
  SolverTables,
  tableMemory,
  type SolverExtras,
  type TableMemory,
  type TableSizes,
} from './solver.js';
import type { Work } from './work.js';
import { SharedEndgameTable, TASK_BYTES } from './shared-endgame.js';

/** What the threads share. It can be sent to another thread, and serves one set of rules. */
export interface SharedMemory extends TableMemory {
  readonly tasks: SharedArrayBuffer;
  readonly busy: SharedArrayBuffer;
  /** One number, which changes when the proof that helpers were asked for is no longer wanted. */
  readonly wantedProof: Int32Array;
  readonly helperNodes: BigInt64Array;
}

export function sharedMemory(sizes: TableSizes): SharedMemory {
  return {
    ...tableMemory(sizes, SharedArrayBuffer),
    tasks: new SharedArrayBuffer(TASK_BYTES),
    busy: new SharedArrayBuffer(BUSY_BYTES),
    wantedProof: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    helperNodes: new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT)),
  };
}

export class SharedTables extends SolverTables {
  constructor(private readonly memory: SharedMemory) {
    super(memory);
  }

  override endgameFor(rules: Rules, cache?: LayerCache): EndgameTable {
    return new SharedEndgameTable(rules, this.gains, this.memory.tasks, cache);
  }
}

export interface ProofRequest {
  readonly id: number;
  readonly position: Position;
  readonly target: number;
  readonly buildShare: number;
}

/** Sends a request to a `HelpingSolver` on another thread. */
export type Helper = (request: ProofRequest) => void;

/** Is called at each pause of a proof, and returns the helpers so far. The list only grows. */
export type Recruiter = () => readonly Helper[];

/** The solver that is asked the questions. Helpers grow the endgame table only during its proofs. */
export class LeadingSolver extends Solver {
  constructor(
    rules: Rules,
    private readonly memory: SharedMemory,
    private readonly recruit: Recruiter,
    extras?: SolverExtras,
  ) {
    super(rules, new SharedTables(memory), extras);
  }

  override get nodes(): number {
    return super.nodes + Number(Atomics.load(this.memory.helperNodes, 0));
  }

  override stopHelpers(): void {
    Atomics.add(this.memory.wantedProof, 0, 1);
  }

  override estimate(position: Position, reach: number): RootSearch {
    this.stopHelpers();
    return super.estimate(position, reach);
  }

  protected override *prove(position: Position, target: number): Work<number> {
    this.stopHelpers();
    const id = Atomics.load(this.memory.wantedProof, 0);
    const proof = super.prove(position, target);
    // A proof that is over before its first pause is not worth a message.
    for (let asked = 0; ;) {
      const step = proof.next();
      if (step.done) {
        this.stopHelpers();
        return step.value;
      }
      for (const helpers = this.recruit(); asked < helpers.length; asked++) {
        if (!this.prover.busy) this.prover.share(new BusyMarks(this.memory.busy));
        helpers[asked]!({ id, position, target, buildShare: this.buildShare });
      }
      yield;
    }
  }
}

export class HelpingSolver extends Solver {
  constructor(
    rules: Rules,
    private readonly memory: SharedMemory,
    cache?: LayerCache,
  ) {
    super(rules, new SharedTables(memory), { cache });
    this.prover.share(new BusyMarks(memory.busy));
  }

  /** Works until the proof is done, or the leader no longer wants it. */
  *help({ id, position, target, buildShare }: ProofRequest): Work<void> {
    const { wantedProof, helperNodes } = this.memory;
    this.buildShare = buildShare;
    const proof = this.prove(position, target);
    while (Atomics.load(wantedProof, 0) === id) {
      const before = this.nodes;
      const { done } = proof.next();
      Atomics.add(helperNodes, 0, BigInt(this.nodes - before));
      if (done) return;
      yield;
    }
  }
}
