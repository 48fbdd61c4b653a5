// The sync protocol: what a device and a server tell each other about rows.
import * as v from 'valibot';
import { wholeNumber } from './schema.js';

/** The most rows in one request or answer. */
export const MAX_SYNC_ROWS = 1000;
/** A request or an answer takes no further row once its rows have this many characters. */
export const SYNC_BATCH_SIZE = 500_000;
/** No server takes a longer row, and no device sends one. */
export const MAX_ROW_SIZE = 2_000_000;
/** The body of any request that a device makes is smaller. */
export const MAX_SYNC_BYTES = 8 * 2 ** 20;
/** How long a server holds a request that waits for a change. */
export const SYNC_WAIT_MS = 25_000;

export const ROW_KEY = /^[!-~]{1,250}$/;

const KEY = v.pipe(v.string(), v.regex(ROW_KEY));
/** A digest of a row's text. */
const VERSION = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
/** Where a device has read up to. It is empty at first, and only the server makes one. */
const CURSOR = v.pipe(v.string(), v.regex(/^(\d{1,16}-\d{1,16})?$/));
/** JSON text has no raw zero or lone surrogate, and PostgreSQL could store neither. */
const TEXT = v.pipe(
  v.string(),
  v.check((text) => !/[\0\p{Cs}]/u.test(text), 'it is not JSON text'),
);

export const SYNC_REQUEST = v.object({
  /** Random, and kept by the device with its cursor. */
  reader: v.pipe(v.string(), v.regex(/^[\da-z]{8,32}$/)),
  cursor: CURSOR,
  /** Each is stored only if the server has no such row, or still has the version `base`. */
  writes: v.pipe(
    v.array(v.object({ key: KEY, base: v.optional(VERSION), text: TEXT })),
    v.maxLength(MAX_SYNC_ROWS),
  ),
});

export const SYNC_ANSWER = v.object({
  /** What changed after the request's cursor. A row that this request stored has no `text`. */
  rows: v.array(v.object({ key: KEY, version: VERSION, text: v.optional(v.string()) })),
  cursor: CURSOR,
  /** More rows follow, and none of the writes was tried. */
  hasMore: v.boolean(),
  /** The server never gave that cursor, as after a restore. `rows` begin again, and nothing was stored. */
  isRestart: v.boolean(),
  /** A checksum of every row's key and version. A device that has caught up has the same. */
  sum: wholeNumber(0),
  /** Writes that passed a limit. The codes are `row-too-large`, `player-full` and `host-full`. */
  refused: v.array(v.object({ key: KEY, code: v.string() })),
});

/** Both the request to wait and its answer, which comes when the sum differs or the time is up. */
export const SYNC_WAIT = v.object({ sum: wholeNumber(0) });

export type SyncRequest = v.InferOutput<typeof SYNC_REQUEST>;
export type SyncAnswer = v.InferOutput<typeof SYNC_ANSWER>;
export type SyncWait = v.InferOutput<typeof SYNC_WAIT>;
