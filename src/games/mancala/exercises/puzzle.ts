// A Mancala puzzle as an exercise. What is said of it comes from its proven lines.
import { capitalised, counted } from '../../../core/text.js';
import { startTimeline } from '../../../core/timeline.js';
import { mancalaGame, type MancalaTimeline } from '../rules/game.js';
import { isOver, type Position } from '../rules/position.js';
import { DEFAULT_RULES } from '../rules/rules.js';
import type { MancalaEvent } from '../rules/sow.js';
import { mancalaAnalysisLink } from '../../../coach/analysis/links.js';
import {
  keptIn,
  threatIn,
  bonusesIn,
  fedIn,
  listPits,
  pitsOf,
  stolenIn,
  turnsOf,
  type Turn,
} from '../judge/turns.js';
import type { Attempt, Exercise } from '../../../coach/exercises/exercise.js';
import { difficultyOf, positionOf, type Puzzle, type Theme } from './puzzle-file.js';

export const THEME_NAMES: Record<Theme, string> = {
  steal: 'Steal',
  chain: 'Bonus chain',
  defence: 'Defence',
  starve: 'Starving',
};

function bestTurns(puzzle: Puzzle): Turn[] {
  return turnsOf(positionOf(puzzle), pitsOf(puzzle.solution + puzzle.sequel));
}

/** A nudge toward the idea, which names no pit. */
export function clueFor(puzzle: Puzzle): string {
  const [turn] = bestTurns(puzzle);
  switch (puzzle.theme) {
    case 'steal':
      return stolenIn(turn!.events) > 0
        ? 'A steal wins this turn. Count where each last stone lands.'
        : 'Prepare a steal that your opponent cannot stop.';
    case 'chain':
      return `It takes ${counted(bonusesIn(turn!.events), 'bonus turn')}, in the right order.`;
    case 'defence':
      return `Your opponent threatens to steal ${threatIn(turn!.before)}. Only one way to stop it wins.`;
    case 'starve':
      return 'Keep your stones on your own side, until your opponent runs out.';
  }
}

function ideaOf({ theme }: Puzzle, turns: readonly Turn[]): string {
  const [turn, , next] = turns;
  const stolen = stolenIn(turn!.events);
  switch (theme) {
    case 'steal':
      return stolen > 0
        ? `steal ${stolen}`
        : `prepare a steal that nothing stops (${stolenIn(next!.events)} stones with best play)`;
    case 'chain':
      return `earn ${counted(bonusesIn(turn!.events), 'bonus turn')}${stolen > 0 ? ` and steal ${stolen}` : ''}`;
    case 'defence':
      return `stop a steal of ${threatIn(turn!.before)}`;
    case 'starve':
      return `feed your opponent nothing. They run out, and you keep the last ${keptIn(turns)} stones`;
  }
}

export function explainSolution(puzzle: Puzzle): string {
  const pits = listPits(pitsOf(puzzle.solution));
  return `With ${pits} you ${ideaOf(puzzle, bestTurns(puzzle))}. You win by ${puzzle.value}.`;
}

/** What the wrong turn does worse than the winning one, where that is plain to see. */
function shortfallOf(theme: Theme, turn: Turn, winning: Turn): string | undefined {
  const stolen = stolenIn(turn.events);
  if (isOver(turn.after)) return 'The game ends too soon.';
  if (theme === 'starve' && fedIn(turn) > 0) {
    const culprit = turn.pits.length === 1 ? 'That' : `Your turn, with ${listPits(turn.pits)},`;
    return `${culprit} feeds your opponent ${counted(fedIn(turn), 'stone')}.`;
  }
  if (theme === 'chain' && turn.pits.length < winning.pits.length)
    return 'Your turn ends too soon.';
  if (stolen < stolenIn(winning.events))
    return stolen > 0 ? 'There was a bigger steal.' : 'That misses a steal.';
  return undefined;
}

function describeAnswer({ pits, events, after }: Turn): string {
  const stolen = stolenIn(events);
  const bonuses = bonusesIn(events);
  const gain =
    stolen > 0
      ? `, stealing ${stolen}`
      : bonuses > 0
        ? `, earning ${counted(bonuses, 'bonus turn')}`
        : '';
  return `your opponent answers with ${listPits(pits)}${gain}${isOver(after) ? ', which ends the game' : ''}.`;
}

/** Why the last of `moves`, a key of the puzzle's `wrong`, fails. */
export function explainMistake(puzzle: Puzzle, moves: string): string {
  const [value, answer] = puzzle.wrong[moves]!;
  const [turn, reply] = turnsOf(positionOf(puzzle), pitsOf(moves + answer));
  const followUp = turn!.pits.slice(moves.length);
  const lead = followUp.length > 0 ? `after your ${listPits(followUp)}, ` : '';
  return [
    shortfallOf(puzzle.theme, turn!, bestTurns(puzzle)[0]!),
    reply && capitalised(lead + describeAnswer(reply)),
    value === 0 ? 'At best you draw.' : `At best you lose by ${-value}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Its lines are stored with it, so it needs no engine. */
export function puzzleExercise(puzzle: Puzzle): Exercise<Position, number, MancalaEvent> {
  const difficulty = difficultyOf(puzzle);
  const badge = capitalised(difficulty);
  const solution = {
    text: explainSolution(puzzle),
    badge: `${THEME_NAMES[puzzle.theme]}, ${difficulty}`,
  };
  const titleOf = ({ moves }: MancalaTimeline): string =>
    moves === '' ? 'Find the winning move' : `Pit ${moves.at(-1)} is right`;
  return {
    start: startTimeline(mancalaGame(), positionOf(puzzle)),
    wrongMove: 'stays',
    task: (line) => ({
      title: titleOf(line),
      text:
        line.moves === ''
          ? 'It is your turn, and exactly one pit wins against perfect play.'
          : 'You have a bonus turn. Again, only one pit wins.',
      badge,
      spoken: 'with the board',
    }),
    hint: (line) => ({ title: titleOf(line), text: clueFor(puzzle), badge }),
    judge({ moves }, pit) {
      if (moves === puzzle.solution)
        return { result: 'solved', comment: { title: 'Solved!', tone: 'good', ...solution } };
      const refutation = puzzle.wrong[moves];
      if (!refutation) return { result: 'right' };
      const text = explainMistake(puzzle, moves);
      const comment = { title: `Not pit ${pit}`, text, tone: 'bad', badge } as const;
      return { result: 'wrong', comment, script: refutation[1] };
    },
    answer: { comment: { title: 'The answer', ...solution }, script: puzzle.solution },
  };
}

/** The analysis board where the mistake was made, or with the winning line ready to step through. */
export function analysisLinkOf(puzzle: Puzzle, { phase, line, frame, script }: Attempt): string {
  const isWrong = phase === 'wrong';
  const moves = isWrong ? frame.moves + script : puzzle.solution + puzzle.sequel;
  const at = isWrong ? line.moves.length + 1 : 0;
  return mancalaAnalysisLink(positionOf(puzzle), DEFAULT_RULES, { moves: [...moves], at });
}
