// The engine's advice on a 2048 board, in words.
import * as say from '../../../messages/compiled/advice-2048.js';
import { formatNumberAs } from '../../../messages/format.js';
import { RISK_MOVES, type Advice } from '../engine/service.js';
import { DIRECTIONS, type Direction } from '../rules/tilt.js';

export function formatPercent(share: number): string {
  return formatNumberAs(share, { style: 'percent' });
}

/** A chance to the nearest percent. Only what is certain is 100%. */
export function formatRisk(risk: number): string {
  const percent = Math.round(100 * risk);
  if (percent === 100 && risk < 1) return say.over({ percent: formatPercent(0.99) });
  return percent === 0 ? say.under({ percent: formatPercent(0.01) }) : formatPercent(percent / 100);
}

export interface Comparison {
  readonly direction: Direction;
  readonly isBest: boolean;
  /** Such as `best`, `−120`, `2nd` or `no move`. */
  readonly verdict: string;
  /** Such as `3%`, where the engine states one. */
  readonly risk: string | undefined;
  /** Such as `Tilt left: best, risk 3%`. */
  readonly label: string;
}

function verdictOn(direction: Direction, { best, moves, source }: Advice): string {
  const value = moves[direction];
  if (value === undefined) return say.noMove;
  if (direction === best) return say.best;
  const ranking = Object.values(moves).sort((a, b) => b - a);
  const loss = ranking[0]! - value;
  if (loss < 0.5) return say.asGood;
  // The heuristic's values are not points, so only their order means anything to a player.
  return source === 'network'
    ? say.pointsLess({ points: Number(loss.toPrecision(2)) })
    : say.place({ place: ranking.indexOf(value) + 1 });
}

export function compareDirections(advice: Advice): Comparison[] {
  return DIRECTIONS.map((direction) => {
    const chance = advice.risk?.[direction];
    const risk = chance === undefined ? undefined : formatRisk(chance);
    const [isBest, verdict] = [direction === advice.best, verdictOn(direction, advice)];
    const withRisk = isBest ? say.bestRisk : say.risk;
    const label = say.tiltButton({ direction, verdict: risk ? withRisk({ risk }) : verdict });
    return { direction, isBest, verdict, risk, label };
  });
}

export function describeAdvice(advice: Advice): string {
  if (advice.best === null) return say.noTilt;
  const tilts = compareDirections(advice)
    .filter(({ isBest, risk }) => risk ?? !isBest)
    .map(({ direction, verdict, risk }) =>
      say.tiltVerdict({ direction, verdict: risk ?? verdict }),
    );
  const heading = advice.risk && say.risksFollow({ moves: RISK_MOVES });
  return [say.hint({ direction: advice.best }), heading, ...tilts, advice.note]
    .filter(Boolean)
    .join(' ');
}
