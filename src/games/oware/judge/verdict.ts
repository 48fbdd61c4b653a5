// What an Oware review finds of one move.
import type { Subject } from '../../../coach/review/judge.js';
import type { Verdict } from '../../../coach/review/verdict.js';
import type { OwareRecord, OwareTimeline } from '../rules/record.js';
import type { OwareReason } from './reason.js';

export type OwareSubject = Subject<OwareRecord, OwareTimeline>;

/** Losses are in points of chance, and standings are South's chance. All are whole percentages. */
export interface OwareVerdict extends Verdict<number> {
  readonly game: 'oware';
  /** By legal pit, the mover's chance after it. */
  readonly chances: Readonly<Record<number, number>>;
  /** The pits that would put an error right. */
  readonly right: readonly number[];
  readonly reason: OwareReason | undefined;
  /** For an error: the engine's play from the move played, and from the best. */
  readonly line: readonly number[];
  readonly bestLine: readonly number[];
}
