// Where a game in progress lives: a slot on this device, a link, or a server.
import type { Result } from '../core/result.js';
import type { Found } from '../core/stored-document.js';

/**
 * A `StoredDocument` is one. Both calls answer at once, so that a move is saved before it is shown.
 * A store whose authority is far away answers from its own copy, and corrects that afterwards.
 */
export interface Store<Value> {
  /** Stands for the value while none is stored. */
  readonly initial?: Value;
  /** What has changed since the last `pull` or `push`. */
  pull(): Found<Value>;
  /** Refuses a stale value with `changed`, and then `pull` has the newer one. */
  push(value: Value): Result<unknown>;
  /** Calls back whenever the store may have changed by itself. */
  watch?(onChange: () => void): void;
  /** Whether the authority has accepted the last `push`, for a store that learns this late. */
  accepted?(): Promise<boolean>;
}
