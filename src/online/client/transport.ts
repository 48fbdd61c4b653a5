// Requests to a host, sent again while it is away.
import { fail, ok, type Failure, type Result } from '../../core/result.js';
import { API_PATH, KEY_HEADER, TIME_HEADER } from '../protocol.js';

const TIMEOUT_MS = 10_000;
const FIRST_PAUSE_MS = 200;
/** A host allows for this pause when it restarts its clocks. */
export const LONGEST_PAUSE_MS = 2000;
/** Host time that seems to fall by less than this was only slow to arrive. */
const LATENESS_MS = 1500;

const CLOSED = fail('closed', 'The connection to the host was closed.');
const UNREACHABLE = fail('unreachable', 'The host cannot be reached.');
const NOT_A_HOST = fail('not-a-host', 'There is no tiltsow host at that address.');
/** Refusals that time alone may lift. */
export const PASSING = new Set([
  'unreachable',
  'database-away',
  'busy',
  'too-many-requests',
  'too-early',
]);

export interface Call {
  readonly path: string;
  /** Makes it a POST. */
  readonly body?: object;
  readonly token?: string | undefined;
  /** How often it may be sent. */
  readonly tries: number;
}

function newKey(): string {
  // `randomUUID` is missing from a page at a plain http:// address.
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export class Transport {
  readonly #address: string;
  readonly #fetch: typeof fetch;
  readonly #onOutcome: (code: string | undefined) => void;
  /** Ends each request and pause that is under way. */
  readonly #pending = new Set<() => void>();
  #isClosed = false;
  #hostLead: number | undefined;

  constructor(address: string, send: typeof fetch, onOutcome: (code: string | undefined) => void) {
    this.#address = address;
    this.#fetch = (url, request) => send(url, request);
    this.#onOutcome = onOutcome;
  }

  now(): number {
    return Date.now() + (this.#hostLead ?? 0);
  }

  hearTime(time: number): void {
    const lead = time - Date.now();
    const known = this.#hostLead ?? -Infinity;
    if (lead > known || lead < known - LATENESS_MS) this.#hostLead = lead;
  }

  async call<Answer>(call: Call): Promise<Result<Answer>> {
    const key = newKey();
    for (let tried = 1; !this.#isClosed; tried++) {
      const answer = await this.#send<Answer>(call, key);
      if (this.#isClosed) break;
      this.#onOutcome(answer.ok ? undefined : answer.error.code);
      if (answer.ok || !PASSING.has(answer.error.code) || tried >= call.tries) return answer;
      const longest = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (tried - 1));
      await this.pause(longest * (0.5 + Math.random() / 2));
    }
    return CLOSED;
  }

  pause(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.#isClosed) resolve();
      else this.#after(milliseconds, resolve);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const end of this.#pending) end();
  }

  /** Runs `action` once: after the time, on closing, or when the returned function is called. */
  #after(milliseconds: number, action: () => void): () => void {
    const end = (): void => {
      clearTimeout(timer);
      this.#pending.delete(end);
      action();
    };
    const timer = setTimeout(end, milliseconds);
    this.#pending.add(end);
    return end;
  }

  async #send<Answer>({ path, body, token }: Call, key: string): Promise<Result<Answer>> {
    const abort = new AbortController();
    const end = this.#after(TIMEOUT_MS, () => abort.abort());
    try {
      const response = await this.#fetch(this.#address + API_PATH + path, {
        signal: abort.signal,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { 'content-type': 'application/json', [KEY_HEADER]: key }),
        },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      const time = response.headers.get(TIME_HEADER);
      // A proxy answers for a host that is down.
      if (time === null) return response.status >= 500 ? UNREACHABLE : NOT_A_HOST;
      const answer: unknown = await response.json();
      if (!response.ok) return { ok: false, error: (answer as { error: Failure }).error };
      this.hearTime(Number(time));
      return ok(answer as Answer);
    } catch {
      return UNREACHABLE;
    } finally {
      end();
    }
  }
}
