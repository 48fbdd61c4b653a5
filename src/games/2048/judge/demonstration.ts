// A 2048 error played out: the likely way to lose after it, and how the better tilt goes on.
import { unwrap } from '../../../core/result.js';
import { capitalised, counted } from '../../../core/text.js';
import { frameAt } from '../../../core/timeline.js';
import type { Engine2048, Forecast } from '../engine/service.js';
import { GAME_2048, largestMerge, type Timeline2048 } from '../rules/game.js';
import { emptyCells, isGameOver, type Grid } from '../rules/grid.js';
import { formatNewTile } from '../rules/spawn.js';
import { replay2048, TILES_FORMAT } from '../rules/record.js';
import { tilt, traceTilt, type Direction } from '../rules/tilt.js';
import { formatRisk } from '../play/narration.js';
import type { Demonstration, ShownMove } from '../../../coach/review/judge.js';
import { destinationOf, type TiltReason } from './faults.js';
import { describeFault, placesOf } from './reason-text.js';

interface Error2048 {
  readonly played: Direction;
  readonly best: Direction;
  readonly before: number;
  readonly after: number;
  readonly reason: TiltReason | undefined;
}

function framesOf(grid: Grid, first: Direction, { tiles, tilts }: Forecast): Timeline2048[] {
  const moves = [first, ...tilts].map((direction) => GAME_2048.letterOf(direction)).join('');
  const record = { format: TILES_FORMAT, game: '2048', start: { grid }, moves } as const;
  const line = unwrap(replay2048({ ...record, tiles: tiles.map(formatNewTile).join(' ') }));
  return tiles.map((_, index) => frameAt(line, index + 1));
}

function describeReply({ events }: Timeline2048): string {
  const { direction } = events.find((event) => event.type === 'tilted')!;
  const made = largestMerge(events);
  return `The engine tilts ${direction}${made > 0 ? `, making ${made}` : ''}.`;
}

function describeRoom({ state: { grid }, events }: Timeline2048): string {
  const { value } = events.find((event) => event.type === 'spawned')!;
  const free = emptyCells(grid).length;
  if (isGameOver(grid)) return `A new ${value} fills the board, and nothing can move.`;
  return `A new ${value} ${free > 0 ? `leaves ${counted(free, 'free cell')}` : 'fills the board'}.`;
}

/** A chance that may be far below 1%. */
function describeOdds(chance: number): string {
  if (chance >= 0.01) return formatRisk(chance);
  return `about 1 in ${Number((1 / chance).toPrecision(1)).toLocaleString('en')}`;
}

export async function demonstrate2048(
  grid: Grid,
  { played, best, before, after, reason }: Error2048,
  engine: Pick<Engine2048, 'forecast'>,
  signal?: AbortSignal,
): Promise<Demonstration<Timeline2048>> {
  const loss = await engine.forecast(tilt(grid, played).grid, 'loss', signal);
  const usual = await engine.forecast(tilt(grid, best).grid, 'usual', signal);
  const isEnd = reason?.kind === 'riskedEnd' || reason?.kind === 'deadEnd';

  function stepsOf(
    first: Direction,
    forecast: Forecast,
    opening: string,
  ): ShownMove<Timeline2048>[] {
    const { events } = traceTilt(grid, first);
    const cells = isEnd ? [] : reason?.cells.map((cell) => destinationOf(events, cell).to);
    return framesOf(grid, first, forecast).map((frame, index) => ({
      frame,
      caption: `${index === 0 ? opening : describeReply(frame)} ${describeRoom(frame)}`,
      isKey: index === 0,
      places: placesOf(index === 0 ? (cells ?? []) : [], grid.length),
    }));
  }

  const fault = reason && !isEnd ? ` ${describeFault(reason)}` : '';
  const steps = stepsOf(
    played,
    loss,
    `${capitalised(played)}${fault}, for a risk of ${formatRisk(after)}.`,
  );
  const last = steps.pop()!;
  const isLost = isGameOver(last.frame.state.grid);
  const odds = ` The chance of just these tiles is ${describeOdds(loss.chance)}.`;
  const ending = isLost
    ? { ...last, caption: last.caption + (steps.length > 0 ? odds : ''), isKey: true }
    : { ...last, caption: `${last.caption} The danger lies further on.` };
  return {
    played: [...steps, ending],
    better: stepsOf(best, usual, `${capitalised(best)} instead: a risk of ${formatRisk(before)}.`),
  };
}
