// One request to the local server, which may be away, or have given its port to another program.
import { fail, ok, type Failure, type Result } from '../../../core/result.js';
import { SYNC_WAIT_MS } from '../../../core/sync.js';
import { API_HEADER } from '../../../scores/changes.js';

const TIMEOUT_MS = SYNC_WAIT_MS + 5000;
const AWAY = fail('unreachable', 'unreachable');

export async function askLocalServer<Answer>(
  url: string,
  body: object,
  signal?: AbortSignal,
): Promise<Result<Answer>> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  signal?.addEventListener('abort', abort);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: request.signal,
    });
    if (!response.headers.has(API_HEADER)) return AWAY;
    const answer: unknown = await response.json();
    return response.ok ? ok(answer as Answer) : { ok: false, ...(answer as { error: Failure }) };
  } catch {
    return AWAY;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
