// What is wrong with an entry, as a sentence and as a clause that can follow a line number.
import type { Failure } from '../core/result.js';
import { capitalised } from '../core/text.js';

export interface Fault extends Failure {
  readonly clause: string;
}

export type Checked<T> = { ok: true; value: T } | { ok: false; error: Fault };

export function fault(code: string, clause: string): Checked<never> {
  return { ok: false, error: { code, message: capitalised(clause), clause } };
}
