// Sentences about a 2048 game, from its events.
import { counted } from '../../../core/text.js';
import { formatNumber } from '../../../messages/format.js';
import { RISK_MOVES, type Advice } from '../engine/service.js';
import type { Event2048, Timeline2048 } from '../rules/game.js';
import { maxTile, type Cell, type Grid } from '../rules/grid.js';
import { DIRECTIONS, type Direction } from '../rules/tilt.js';
import { isNewWin, phaseOf, type Play2048 } from './save.js';
import type { Standing } from './result.js';

export const DIRECTION_NAMES: Record<Direction, string> = {
  left: 'Left',
  up: 'Up',
  right: 'Right',
  down: 'Down',
};

export function describeCell({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}

export function describeGrid(grid: Grid): string {
  return grid
    .map((tiles, row) => `Row ${row + 1}: ${tiles.map((tile) => tile || 'empty').join(', ')}.`)
    .join(' ');
}

export function describeTilt(events: readonly Event2048[], score: number): string {
  const made = events.flatMap((event) => (event.type === 'merged' ? [event.value] : []));
  const sentences = events.flatMap((event) => {
    if (event.type === 'spawned') return [`New ${event.value} at ${describeCell(event.at)}.`];
    if (event.type !== 'tilted') return [];
    const merges =
      made.length > 0 ? [`Made ${made.join(', ')}.`, `Score ${formatNumber(score)}.`] : [];
    return [`${DIRECTION_NAMES[event.direction]}.`, ...merges];
  });
  return sentences.join(' ');
}

/** The heading and the sentence for a game that is won or finished; null during play. */
export function describeEnding2048(game: Play2048): { title: string; detail: string } | null {
  const points = `${formatNumber(game.timeline.state.score)} points`;
  switch (phaseOf(game)) {
    case 'playing':
      return null;
    case 'won':
      return { title: 'You win!', detail: `You made 2048, with ${points} so far.` };
    case 'stopped':
      return { title: 'Well played', detail: `You made 2048 and stopped at ${points}.` };
    case 'over':
      return isNewWin(game)
        ? {
            title: 'You win! Game over',
            detail: `You made 2048 with your very last move: ${points}.`,
          }
        : { title: 'Game over', detail: `No moves left. You scored ${points}.` };
  }
}

/** Why a score is not in the high scores; null if it is, or will be. */
export function whyNotRecorded(standing: Standing): string | null {
  if (standing.kind === 'outscored') {
    return `Not recorded: this game is in the high scores with ${formatNumber(standing.entry.score)} already.`;
  }
  if (standing.kind !== 'unranked') return null;
  return standing.cause === 'autoplay'
    ? 'Not ranked: the computer played some of this game.'
    : 'Not ranked: this game began from a position that was set up.';
}

export function describeResult2048({ state, moves }: Timeline2048): string {
  const largest = `largest tile ${maxTile(state.grid)}`;
  return `${counted(state.score, 'point')} in ${counted(moves.length, 'move')}, ${largest}.`;
}

/** A chance to the nearest percent. Only what is certain is 100%. */
export function formatRisk(risk: number): string {
  const percent = Math.round(100 * risk);
  if (percent === 100 && risk < 1) return '>99%';
  return percent === 0 ? '<1%' : `${percent}%`;
}

/** What a risk is, to follow "the" or a percentage. */
export const RISK_MEANING = `chance of losing within ${RISK_MOVES} moves`;

export interface Comparison {
  readonly direction: Direction;
  /** Such as `best`, `−120`, `2nd` or `no move`. */
  readonly verdict: string;
  /** Such as `3%`, where the engine states one. */
  readonly risk?: string;
}

function verdictOn(direction: Direction, { best, moves, source }: Advice): string {
  const value = moves[direction];
  if (value === undefined) return 'no move';
  if (direction === best) return 'best';
  const ranking = Object.values(moves).sort((a, b) => b - a);
  const loss = ranking[0]! - value;
  if (loss < 0.5) return 'as good';
  // The heuristic's values are not points, so only their order means anything to a player.
  const place = ['2nd', '3rd', '4th'][ranking.indexOf(value) - 1]!;
  return source === 'network' ? `−${formatNumber(Number(loss.toPrecision(2)))}` : place;
}

export function compareDirections(advice: Advice): Comparison[] {
  return DIRECTIONS.map((direction) => {
    const risk = advice.risk?.[direction];
    const verdict = verdictOn(direction, advice);
    return { direction, verdict, ...(risk !== undefined && { risk: formatRisk(risk) }) };
  });
}

export function describeAdvice(advice: Advice): string {
  if (advice.best === null) return 'No tilt moves anything.';
  const tilts = compareDirections(advice)
    .filter(({ direction, risk }) => risk ?? direction !== advice.best)
    .map(({ direction, verdict, risk }) => `${direction} ${risk ?? verdict}`);
  const heading = advice.risk ? `The ${RISK_MEANING}` : 'Others';
  return [`Hint: ${advice.best}.`, `${heading}: ${tilts.join(', ')}.`, advice.note]
    .filter(Boolean)
    .join(' ');
}
