// What every link that holds a game has in common: `#PATH?v=1&FIELD=…`, and how mail mangles it.
import { hrefOf, trimLink, withQuery } from '../../core/routes.js';
import { fail, ok, type Result } from '../../core/result.js';
import * as say from '../../messages/compiled/links.js';

const VERSION = 1;

export const NEWER_LINK = fail('newer-format', say.newer);

/** One kind of link. Its payload has only characters that a query may hold as they are. */
export interface LinkFormat {
  readonly path: '/review' | '/turn' | '/challenge';
  /** Named in the link, where a path serves several games. */
  readonly game?: string | undefined;
  /** The query's field for the payload. */
  readonly field: string;
  readonly maxLength: number;
  readonly tooLarge: Result<never>;
  readonly damaged: Result<never>;
}

export function writeLink({ path, game, field }: LinkFormat, payload: string): string {
  return withQuery(hrefOf(path), `v=${VERSION}${game ? `&g=${game}` : ''}&${field}=${payload}`);
}

/** Mail programs fold long links and escape them as HTML, and a sentence may end after one. */
export function paramsOf(query: string): URLSearchParams {
  const pairs = [...new URLSearchParams(trimLink(query.trim()).replaceAll('&amp;', '&'))];
  return new URLSearchParams(pairs.map((pair) => pair.map((text) => text.replace(/\s/g, ''))));
}

/** The payload of a link's query. */
export function readLink(format: LinkFormat, query: string): Result<string> {
  // Folding adds far less than this.
  if (query.length > 2 * format.maxLength) return format.tooLarge;
  const params = paramsOf(query);
  const [version, payload] = [Number(params.get('v')), params.get(format.field) ?? ''];
  if (version > VERSION) return NEWER_LINK;
  if (payload.length > format.maxLength) return format.tooLarge;
  return version === VERSION && payload !== '' ? ok(payload) : format.damaged;
}
