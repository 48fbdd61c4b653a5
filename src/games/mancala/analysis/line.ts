// Lines of Mancala, and their notation.
import * as say from '../../../messages/compiled/analysis-mancala.js';
import * as sowing from '../../../messages/compiled/analysis-sowing.js';
import { formatList } from '../../../messages/format.js';
import { fail, ok, type Result } from '../../../core/result.js';
import { quote } from '../../../core/text.js';
import { advance, startTimeline } from '../../../core/timeline.js';
import { mancalaGame, type MancalaTimeline } from '../rules/game.js';
import { formatPosition, parsePosition } from '../rules/notation.js';
import type { Position } from '../rules/position.js';
import { DEFAULT_RULES, LEFTOVERS, MODES, type Rules } from '../rules/rules.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import type { Notation } from '../../../coach/analysis/notation.js';

/** It is a timeline, because the board follows each stone from the start of one. */
export interface MancalaFrame extends MancalaTimeline {
  readonly rules: Rules;
}

export function mancalaFrame(position: Position, rules: Rules): MancalaFrame {
  return { ...startTimeline(mancalaGame(rules), position), rules };
}

function readChoice<Value extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly Value[],
  otherwise: Value,
): Result<Value> {
  const text = params.get(name) ?? otherwise;
  const choice = choices.find((each) => each === text);
  return choice
    ? ok(choice)
    : fail(
        'bad-rules',
        say.badChoice({
          name: quote(name),
          choices: formatList(choices, 'disjunction'),
          text: quote(text),
        }),
      );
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

export const MANCALA_NOTATION: Notation<MancalaFrame> = {
  boardParam: 'position',
  ruleParams: ['mode', 'leftovers', 'empty-capture'],
  separator: '',
  play(frame, move) {
    const pit = frame.game.moveOf(move);
    if (pit === undefined) return fail('bad-move', sowing.badPit);
    const next = advance(frame, pit);
    return next.ok ? ok({ ...next.value, rules: frame.rules }) : next;
  },
  readStart(board, params) {
    const [position, rules] = [parsePosition(board), readRules(params)];
    if (!position.ok) return position;
    return rules.ok ? ok(mancalaFrame(position.value, rules.value)) : rules;
  },
  linkOf: (line) => mancalaAnalysisLink(line.frames[0]!.state, line.frames[0]!.rules, line),
  parse(text, { rules }) {
    const position = parsePosition(text);
    return position.ok ? ok(mancalaFrame(position.value, rules)) : position;
  },
  format: ({ state }) => formatPosition(state),
};
