// What the threads of one solver share.
import type { Rules } from '../../../games/mancala/rules.js';
import { BUSY_BYTES } from '../busy-marks.js';
import type { EndgameTable, LayerCache } from '../endgame.js';
import { tableMemory, Tables, type TableMemory, type TableSizes } from '../solver.js';
import { SharedEndgameTable, TASK_BYTES } from './shared-endgame.js';

/** It can be sent to another thread, and serves one set of rules. */
export interface TeamMemory extends TableMemory {
  readonly tasks: SharedArrayBuffer;
  readonly busy: SharedArrayBuffer;
  /** One number, which changes when the proof that helpers were asked for is no longer wanted. */
  readonly wantedProof: Int32Array;
  readonly helperNodes: BigInt64Array;
}

export function teamMemory(sizes: TableSizes): TeamMemory {
  return {
    ...tableMemory(sizes, SharedArrayBuffer),
    tasks: new SharedArrayBuffer(TASK_BYTES),
    busy: new SharedArrayBuffer(BUSY_BYTES),
    wantedProof: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
    helperNodes: new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT)),
  };
}

export class TeamTables extends Tables {
  constructor(private readonly memory: TeamMemory) {
    super(memory);
  }

  override endgameFor(rules: Rules, cache?: LayerCache): EndgameTable {
    return new SharedEndgameTable(rules, this.gains, this.memory.tasks, cache);
  }
}
