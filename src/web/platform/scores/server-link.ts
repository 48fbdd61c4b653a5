// One exchange with the local server, which may be away, or may not be tiltsow at all.
import {
  API_HEADER,
  CHANGES_FORMAT,
  MAX_CHANGES_A_REQUEST,
  MAX_REQUEST_BYTES,
  type Change,
} from '../../../scores/changes.js';
import type { Failure } from '../../../core/result.js';
import type { SeenTable } from './database.js';

const TIMEOUT_MS = 30_000;
const ENVELOPE_BYTES = 100;

/** How an exchange ended. `table` is absent when it has not changed. */
export type ServerReply =
  | { readonly kind: 'connected'; readonly table?: SeenTable }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'away' | 'no-server' };

export function firstBatch(changes: readonly Change[]): Change[] {
  let bytes = ENVELOPE_BYTES;
  const tooMuch = changes.findIndex((change, index) => {
    bytes += new TextEncoder().encode(JSON.stringify(change)).length + 1;
    return index > 0 && (bytes > MAX_REQUEST_BYTES || index === MAX_CHANGES_A_REQUEST);
  });
  return changes.slice(0, tooMuch < 0 ? undefined : tooMuch);
}

async function exchange(url: string, request: RequestInit): Promise<ServerReply> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...request, cache: 'no-store', signal });
    if (!response.headers.has(API_HEADER)) {
      return { kind: response.status >= 500 ? 'away' : 'no-server' };
    }
    if (response.status === 304) return { kind: 'connected' };
    if (!response.ok) {
      const { error } = (await response.json()) as { error: Failure };
      return { kind: 'refused', message: error.message };
    }
    const etag = response.headers.get('etag') ?? '';
    return { kind: 'connected', table: { text: await response.text(), etag } };
  } catch {
    return { kind: 'away' };
  }
}

/** Asks for the table, unless it is still the one with this tag. */
export function fetchTable(url: string, etag: string | undefined): Promise<ServerReply> {
  return exchange(url, { headers: etag ? { 'if-none-match': etag } : {} });
}

/** Sends changes, and gets the table with them applied. */
export function sendChanges(url: string, changes: readonly Change[]): Promise<ServerReply> {
  return exchange(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ format: CHANGES_FORMAT, changes }),
  });
}
