// Answers questions to the Oware engine, inside its worker. States travel as text, with their moves.
import { unwrap } from '../../../core/result.js';
import { stopAfter } from '../engine/effort.js';
import { OwareEngine, type Analysis } from '../engine/engine.js';
import { readNetwork } from '../engine/network.js';
import type { Level } from '../opponents.js';
import { parseState } from '../rules/notation.js';

interface Request {
  /** From `formatState`. It has a legal pit. */
  readonly position: string;
  readonly timeMs: number;
}

/** The engine in its worker. An aborted request rejects, and its answer is dropped. */
export interface OwareService {
  move(request: Request & { level: Level; seed: string }, signal?: AbortSignal): Promise<number>;
  analyse(request: Request, signal?: AbortSignal): Promise<Analysis>;
  /** Every machine gives the same answer. */
  analyseNodes(position: string, nodes: number, signal?: AbortSignal): Promise<Analysis>;
}

export class OwareResponder implements OwareService {
  private engine: OwareEngine | undefined;

  constructor(
    private readonly loadWeights: () => Promise<Uint8Array>,
    private readonly now: () => number,
  ) {}

  async move(request: Parameters<OwareService['move']>[0]): Promise<number> {
    const { position, level, seed } = request;
    const engine = await this.ready();
    return engine.move(
      unwrap(parseState(position)),
      level,
      seed,
      stopAfter(request.timeMs, this.now),
    );
  }

  async analyse(request: Request): Promise<Analysis> {
    const engine = await this.ready();
    return engine.analyse(unwrap(parseState(request.position)), {
      shouldStop: stopAfter(request.timeMs, this.now),
    });
  }

  async analyseNodes(position: string, nodes: number): Promise<Analysis> {
    return (await this.ready()).analyseNodes(unwrap(parseState(position)), nodes);
  }

  /** If the weights fail to load, the next question tries again. */
  private async ready(): Promise<OwareEngine> {
    if (this.engine) return this.engine;
    const weights = await this.loadWeights();
    return (this.engine ??= new OwareEngine(unwrap(readNetwork(weights))));
  }
}
