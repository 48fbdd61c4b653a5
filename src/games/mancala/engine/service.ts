// What the rest of the app may ask of the Mancala engine, wherever it runs.
import type { PieStage } from '../../../core/two-player.js';
import type { Level } from '../opponents.js';
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';

export { LEVELS, type Level } from '../opponents.js';

export interface MoveRequest {
  readonly position: Position;
  readonly rules: Rules;
  readonly level: Level;
  readonly seed: string;
  readonly pie?: PieStage;
}

export interface ChosenMove {
  readonly pit: number;
  /** Whether the pit is proven to be a best one, or only estimated to be. */
  readonly proven?: boolean;
  /** Every pit is proven to lose. This one is hard to answer, and may not lose by the least. */
  readonly lost?: boolean;
  readonly reason?: 'offence' | 'defence' | 'bonus';
  /** It takes the other side by the pie rule, and does not sow. */
  readonly swaps?: boolean;
}

export interface AnalysisRequest {
  readonly position: Position;
  readonly rules: Rules;
  /** After this long the answer is the best estimate so far. */
  readonly timeMs: number;
  /** Only the value and one best pit are needed, which is much quicker. */
  readonly bestOnly?: boolean;
  /** With `bestOnly`, also value this pit: the one that was played. */
  readonly alsoPit?: number;
  /** The opponent may swap sides after this turn, so the evenest turn is the best. */
  readonly isOpening?: boolean;
}

/** Values are the final difference between the stores, the mover's minus the opponent's. */
export interface Analysis {
  readonly value: number;
  readonly best: number;
  readonly proven: boolean;
  /** The value after each pit that was asked for, by pit number. */
  readonly pits: Readonly<Record<number, number>>;
  /** The pits whose values are exact: all of `pits` when `proven`, and otherwise maybe some. */
  readonly provenPits?: readonly number[];
  /** Best play from here, for both sides, starting with `best`: at least the mover's whole turn. */
  readonly line: readonly number[];
}

/** The engine in its worker. An aborted request rejects, and its answer is dropped. */
export interface MancalaEngine {
  move(request: MoveRequest, signal?: AbortSignal): Promise<ChosenMove>;
  analyse(request: AnalysisRequest, signal?: AbortSignal): Promise<Analysis>;
  /** Ends the worker and frees its tables. */
  close(): void;
}

/** An engine that can also get ready ahead of time. */
export interface WarmableEngine extends MancalaEngine {
  /** Resolves once the tables of these rules are built. Requests are answered meanwhile. */
  warmUp(rules: Rules): Promise<void>;
}
