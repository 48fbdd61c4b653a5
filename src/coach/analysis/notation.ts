// Reads an analysis board's links, and whatever else is pasted on it, in any game's notation.
import { routeIn } from '../../core/routes.js';
import { fail, ok, type Result } from '../../core/result.js';
import { counted, quote } from '../../core/text.js';
import { formatNumber } from '../../messages/format.js';
import { goTo, lineOf, MAX_LINE_MOVES, startLine, type Line, type PlayMove } from './line.js';
import { LINK_VERSION } from './links.js';

/** How one game writes its positions and moves. A frame is a position in a line. */
export interface Notation<Frame> {
  /** The link's parameter for the board, and those for house rules. */
  readonly boardParam: string;
  readonly ruleParams: readonly string[];
  /** What stands between two moves in a link. */
  readonly separator: string;
  readonly play: PlayMove<Frame>;
  /** The first frame of a link, from the value of its `boardParam`. */
  readStart(board: string, params: URLSearchParams): Result<Frame>;
  linkOf(line: Line<Frame>): string;
  /** A position as people write it. It takes its rules from the frame on show. */
  parse(text: string, shown: Frame): Result<Frame>;
  format(frame: Frame): string;
}

/** What mail programs and social sites add to a link. */
const TRACKING = /^(?:utm_|mc_|_)|(?:id|igsh)$|^(?:ref|si|s|source|from)$/;

function damaged(cause: string): ReturnType<typeof fail> {
  return fail('damaged', `The link cannot be opened. ${cause}`);
}

/** The parameter that holds the board, once the link is known to be readable. */
function readBoard(
  params: URLSearchParams,
  name: string,
  rules: readonly string[],
): Result<string> {
  const version = params.get('v') ?? String(LINK_VERSION);
  if (!/^[1-9]\d{0,8}$/.test(version)) return damaged(`${quote(version)} is not a version.`);
  if (Number(version) > LINK_VERSION) {
    return fail(
      'newer-format',
      `The link has version ${version}, from a newer tiltsow; this one reads up to version ${LINK_VERSION}. Update tiltsow to open it.`,
    );
  }
  const text = params.get(name);
  if (!text) return damaged(`It has no "${name}"; perhaps it was cut short.`);
  const known = ['v', name, ...rules, 'moves', 'at'];
  const stray = [...params].find(
    ([key, value]) => value && !known.includes(key) && !TRACKING.test(key),
  );
  return stray ? damaged(`${quote(stray[0])} is none of ${known.join(', ')}.`) : ok(text);
}

export function readAnalysisLink<Frame>(
  notation: Notation<Frame>,
  params: URLSearchParams,
): Result<Line<Frame>> {
  const board = readBoard(params, notation.boardParam, notation.ruleParams);
  if (!board.ok) return board;
  const start = notation.readStart(board.value, params);
  if (!start.ok) return damaged(start.error.message);
  const text = params.get('moves');
  const moves = text ? text.split(notation.separator, MAX_LINE_MOVES + 1) : [];
  if (moves.length > MAX_LINE_MOVES)
    return damaged(`Its line is over the limit of ${formatNumber(MAX_LINE_MOVES)} moves.`);
  const line = lineOf(start.value, moves, notation.play);
  if (!line.ok) return damaged(line.error.message);
  const at = params.get('at') ?? String(moves.length);
  if (/^\d+$/.test(at) && Number(at) <= moves.length) return ok(goTo(line.value, Number(at)));
  return damaged(`"at" is ${quote(at)}, but its line has ${counted(moves.length, 'move')}.`);
}

/** A pasted link or position. */
export function readPaste<Frame>(
  notation: Notation<Frame>,
  text: string,
  shown: Frame,
): Result<Line<Frame>> {
  const route = routeIn(text);
  if (route) return readAnalysisLink(notation, new URLSearchParams(route.query));
  const frame = notation.parse(text, shown);
  return frame.ok ? ok(startLine(frame.value)) : frame;
}
