// Reads the links that `links.ts` writes, and whatever else is pasted on an analysis board.
import { play2048, startFrame, type Frame2048 } from './2048-line.js';
import {
  frameOf,
  goTo,
  lineOf,
  MAX_LINE_MOVES,
  startLine,
  type Line,
  type PlayMove,
} from './line.js';
import { playMancala, startStudy, type MancalaStudy } from './mancala-line.js';
import { routeIn } from '../../core/link.js';
import { fail, ok, type Result } from '../../core/result.js';
import { counted, formatNumber, quote } from '../../core/text.js';
import { parseGrid, parseRows } from '../../games/2048/notation.js';
import { parsePosition } from '../../games/mancala/notation.js';
import { DEFAULT_RULES, LEFTOVERS, MODES, type Rules } from '../../games/mancala/rules.js';
import { LINK_VERSION } from './links.js';

/** What mail programs and social sites add to a link. */
const TRACKING = /^(?:utm_|mc_|_)|(?:id|igsh)$|^(?:ref|si|s|source|from)$/;

function damaged(cause: string): ReturnType<typeof fail> {
  return fail('damaged', `The link cannot be opened. ${cause}`);
}

/** The parameter that holds the board, once the link is known to be readable. */
function readBoard(
  params: URLSearchParams,
  name: string,
  rules: readonly string[] = [],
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

function readChoice<Value extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly Value[],
  otherwise: Value,
): Result<Value> {
  const text = params.get(name) ?? otherwise;
  const choice = choices.find((each) => each === text);
  return choice ? ok(choice) : damaged(`"${name}" is ${choices.join(' or ')}, not ${quote(text)}.`);
}

function readRules(params: URLSearchParams): Result<Rules> {
  const mode = readChoice(params, 'mode', MODES, DEFAULT_RULES.mode);
  if (!mode.ok) return mode;
  const leftovers = readChoice(params, 'leftovers', LEFTOVERS, DEFAULT_RULES.leftovers);
  if (!leftovers.ok) return leftovers;
  const emptyCapture = readChoice(params, 'empty-capture', ['yes', 'no'], 'no');
  if (!emptyCapture.ok) return emptyCapture;
  return ok({
    stones: DEFAULT_RULES.stones,
    mode: mode.value,
    leftovers: leftovers.value,
    emptyCapture: emptyCapture.value === 'yes',
  });
}

function readLine<Frame>(
  params: URLSearchParams,
  start: Line<Frame>,
  separator: string,
  play: PlayMove<Frame>,
): Result<Line<Frame>> {
  const text = params.get('moves');
  const moves = text ? text.split(separator, MAX_LINE_MOVES + 1) : [];
  if (moves.length > MAX_LINE_MOVES)
    return damaged(`Its line is over the limit of ${formatNumber(MAX_LINE_MOVES)} moves.`);
  const line = lineOf(frameOf(start), moves, play);
  if (!line.ok) return damaged(line.error.message);
  const at = params.get('at') ?? String(moves.length);
  if (/^\d+$/.test(at) && Number(at) <= moves.length) return ok(goTo(line.value, Number(at)));
  return damaged(`"at" is ${quote(at)}, but its line has ${counted(moves.length, 'move')}.`);
}

export function readMancalaLink(params: URLSearchParams): Result<MancalaStudy> {
  const text = readBoard(params, 'position', ['mode', 'leftovers', 'empty-capture']);
  if (!text.ok) return text;
  const position = parsePosition(text.value);
  if (!position.ok) return damaged(position.error.message);
  const rules = readRules(params);
  if (!rules.ok) return rules;
  const line = readLine(params, startStudy(position.value, rules.value).line, '', playMancala);
  return line.ok ? ok({ rules: rules.value, line: line.value }) : line;
}

export function readLink2048(params: URLSearchParams): Result<Line<Frame2048>> {
  const text = readBoard(params, 'grid');
  if (!text.ok) return text;
  const grid = parseRows(text.value.replaceAll('.', ' ').split('_'));
  if (!grid.ok) return damaged(grid.error.message);
  return readLine(params, startLine(startFrame(grid.value)), '.', play2048);
}

function paramsOfLink(text: string): URLSearchParams | undefined {
  const route = routeIn(text);
  return route && new URLSearchParams(route.query);
}

/** A pasted link, or a position to study under `rules`. */
export function readMancalaPaste(text: string, rules: Rules): Result<MancalaStudy> {
  const params = paramsOfLink(text);
  if (params) return readMancalaLink(params);
  const position = parsePosition(text);
  return position.ok ? ok(startStudy(position.value, rules)) : position;
}

/** A pasted link, or a board in any form that a board file may have. */
export function readPaste2048(text: string): Result<Line<Frame2048>> {
  const params = paramsOfLink(text);
  if (params) return readLink2048(params);
  const grid = parseGrid(text);
  return grid.ok ? ok(startLine(startFrame(grid.value))) : grid;
}
