// Lines that show how a game may go on after a tilt, with the engine at the controls.
import { cellAt } from '../../../games/2048/grid.js';
import type { NewTile } from '../../../games/2048/new-tile.js';
import type { Expert } from '../experts/expert.js';
import { TILT_ORDER } from '../packed-board.js';
import { sizeOf, tiltRanks, type Ranks } from '../rank-board.js';
import type { Forecast } from '../service.js';
import { spawnsOn, type Spawn } from './spawns.js';

const DEPTH = 2;
const USUAL_SPAWNS = 3;
const MOST_SPAWNS = 40;
/** How many lines are followed at once. */
const BEAM = 40;

/** A line up to a board that has just been tilted. */
interface Line {
  readonly tilted: Ranks;
  readonly spawns: readonly Spawn[];
  readonly chance: number;
}

function after({ tilted, spawns, chance }: Line, spawn: Spawn): Line {
  const next = tilted.with(spawn.cell, spawn.rank);
  if (spawn.way >= 0) tiltRanks(next.slice(), spawn.way, next);
  return { tilted: next, spawns: [...spawns, spawn], chance: chance * spawn.chance };
}

const isLost = ({ spawns }: Line): boolean => spawns.at(-1)?.way === -1;

function forecastOf({ tilted, spawns, chance }: Line): Forecast {
  const size = sizeOf(tilted);
  const tileOf = ({ cell, rank }: Spawn): NewTile => ({
    at: cellAt(cell, size),
    value: 2 ** rank,
  });
  const tilts = spawns.slice(0, -1).map(({ way }) => TILT_ORDER[way]!);
  return { tiles: spawns.map(tileOf), tilts, chance };
}

/** Each tile is the median one of those that the game survives: as many would be better as worse. */
export function usualLine(expert: Expert, tilted: Ranks): Forecast {
  let line: Line = { tilted, spawns: [], chance: 1 };
  while (line.spawns.length < USUAL_SPAWNS && !isLost(line)) {
    const all = spawnsOn(expert, line.tilted, DEPTH).sort((a, b) => b.value - a.value);
    const spawns = all[0]!.way < 0 ? all : all.filter(({ way }) => way >= 0);
    let toPass = spawns.reduce((sum, { chance }) => sum + chance, 0) / 2;
    line = after(
      line,
      spawns.find(({ chance }) => (toPass -= chance) <= 0)!,
    );
  }
  return forecastOf(line);
}

/** The likeliest losing line that a beam search finds. With none, the gravest of a few moves. */
export function likelyLoss(expert: Expert, tilted: Ranks): Forecast {
  const lost: Line[] = [];
  let lines: Line[] = [{ tilted, spawns: [], chance: 1 }];
  let gravest = lines[0]!;
  for (let length = 1; length <= MOST_SPAWNS && lines.length > 0; length++) {
    const longer = lines.flatMap((line) =>
      spawnsOn(expert, line.tilted, DEPTH).map((spawn) => after(line, spawn)),
    );
    lost.push(...longer.filter(isLost));
    const toBeat = Math.max(0, ...lost.map(({ chance }) => chance));
    // Squaring favours the lines that are near their end over those that merely stay in danger.
    const promise = ({ chance, spawns }: Line): number =>
      chance * expert.peril(spawns.at(-1)!.value) ** 2;
    const open = longer
      .filter((line) => !isLost(line) && line.chance > toBeat)
      .sort((a, b) => promise(a) - promise(b));
    lines = [...new Map(open.map((line) => [line.tilted.join(), line])).values()]
      .sort((a, b) => promise(b) - promise(a))
      .slice(0, BEAM);
    if (length <= USUAL_SPAWNS) gravest = lines[0] ?? gravest;
  }
  return forecastOf(lost.sort((a, b) => b.chance - a.chance)[0] ?? gravest);
}
