// The link to Oware's analysis board.
import { LINK_VERSION, lineParams, type LinkedLine } from '../../../coach/analysis/links.js';
import { hrefOf, withQuery } from '../../../core/routes.js';
import type { OwareState } from '../rules/game.js';
import { formatState } from '../rules/notation.js';

/** Its position carries the moves since the last capture, so that a repetition is known. */
export function owareAnalysisLink(start: OwareState, line?: LinkedLine): string {
  const params = new URLSearchParams({ v: String(LINK_VERSION), position: formatState(start) });
  return withQuery(hrefOf('/:game/analysis', { game: 'oware' }), params) + lineParams(line, '');
}
