// Success or a coded failure, for everything that bad input can make fail.

/** Why something failed: a stable code for programs and a sentence for people. */
export interface Failure {
  readonly code: string;
  readonly message: string;
  /** What a front end needs to word it from its code, in the player's language. */
  readonly params?: Readonly<Record<string, string | number>>;
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure };

export function ok<T>(value: T): { ok: true; value: T } {
  return { ok: true, value };
}

export function fail(
  code: string,
  message: string,
  params?: Failure['params'],
): { ok: false; error: Failure } {
  return { ok: false, error: { code, message, ...(params && { params }) } };
}

/** A failure as an exception, thrown where the caller has nothing to do but report it. */
export class FailureError extends Error {
  readonly code: string;
  declare readonly params?: NonNullable<Failure['params']>;

  constructor(failure: Failure) {
    super(failure.message);
    this.code = failure.code;
    if (failure.params) this.params = failure.params;
  }
}

/** The value of a result; throws its failure as a `FailureError`. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new FailureError(result.error);
  return result.value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
