// Which stretch of a game its chart shows.

/** From the position after `from` moves to that after `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const ZOOM = 4;
export const SHORTEST_SPAN = 20;
/** Up to about one move a pixel, the whole game can be read. */
const LONGEST_READABLE = 300;

/** As near to centred on `at` as the game's ends allow. */
function around(at: number, moves: number, length: number): Span {
  const width = Math.min(length, Math.max(SHORTEST_SPAN, Math.ceil(moves)));
  const from = Math.max(0, Math.min(length - width, Math.round(at - width / 2)));
  return { from, to: from + width };
}

export function zoomIn({ from, to }: Span, at: number, length: number): Span {
  return around(at, (to - from) / ZOOM, length);
}

export function zoomOut({ from, to }: Span, at: number, length: number): Span {
  return around(at, (to - from) * ZOOM, length);
}

/** The span itself while it holds `at`, and otherwise one as long that does. */
export function following(span: Span, at: number, length: number): Span {
  return at >= span.from && at <= span.to ? span : around(at, span.to - span.from, length);
}

/** The whole game, unless it is long and its key moves, which are in order, lie close together. */
export function openingSpan(keyMoves: readonly number[], length: number): Span {
  const [first = 0, last = length] = [keyMoves[0], keyMoves.at(-1)];
  const isCrowded = length > LONGEST_READABLE && last - first < length / ZOOM;
  if (!isCrowded) return { from: 0, to: length };
  return around((first + last) / 2, 1.5 * (last - first) + SHORTEST_SPAN, length);
}
