// What may follow a tilt: each spawn with its value, and whole lines with the engine playing on.
import { cellAt } from '../../rules/grid.js';
import { CHANCE_OF_FOUR, type NewTile } from '../../rules/spawn.js';
import type { Evaluator } from '../evaluators.js';
import { TILT_ORDER } from '../packed-board.js';
import { emptyIndices, rankBoardSize, tiltRanks, type Ranks } from '../rank-board.js';
import { bestWay, NEVER_STOP } from '../search/search.js';
import type { Forecast } from '../service.js';

export interface Spawn {
  readonly cell: number;
  readonly rank: number;
  readonly chance: number;
  /** The best tilt after it, or -1 if it ends the game. */
  readonly way: number;
  readonly value: number;
}

/** Every spawn that may follow a tilt. The board is downgraded once for all, so their values compare. */
export function spawnsOn(evaluator: Evaluator, tilted: Ranks, depth: number): Spawn[] {
  const ranks = evaluator.read(tilted);
  const cells = emptyIndices(tilted);
  return cells.flatMap((cell) =>
    [1 - CHANCE_OF_FOUR, CHANCE_OF_FOUR].map((share, index) => {
      const rank = index + 1;
      const values = ranks && evaluator.search(ranks.with(cell, rank), depth, NEVER_STOP);
      const value = Math.max(evaluator.lost, ...(values ?? []));
      return {
        cell,
        rank,
        chance: share / cells.length,
        way: values ? bestWay(values) : -1,
        value,
      };
    }),
  );
}

export function meanValue(spawns: readonly Spawn[]): number {
  return spawns.reduce((sum, { chance, value }) => sum + chance * value, 0);
}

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
  const size = rankBoardSize(tilted);
  const tileOf = ({ cell, rank }: Spawn): NewTile => ({
    at: cellAt(cell, size),
    value: 2 ** rank,
  });
  const tilts = spawns.slice(0, -1).map(({ way }) => TILT_ORDER[way]!);
  return { tiles: spawns.map(tileOf), tilts, chance };
}

/** Each tile is the median one of those that the game survives: as many would be better as worse. */
export function usualLine(evaluator: Evaluator, tilted: Ranks): Forecast {
  let line: Line = { tilted, spawns: [], chance: 1 };
  while (line.spawns.length < USUAL_SPAWNS && !isLost(line)) {
    const all = spawnsOn(evaluator, line.tilted, DEPTH).sort((a, b) => b.value - a.value);
    const spawns = all[0]!.way < 0 ? all : all.filter(({ way }) => way >= 0);
    let toPass = spawns.reduce((sum, { chance }) => sum + chance, 0) / 2;
    line = after(
      line,
      spawns.find(({ chance }) => (toPass -= chance) <= 0)!,
    );
  }
  return forecastOf(line);
}

/** The likeliest losing line that a beam search finds. If it finds none, the most dangerous line of a few moves. */
export function likelyLoss(evaluator: Evaluator, tilted: Ranks): Forecast {
  const lost: Line[] = [];
  let lines: Line[] = [{ tilted, spawns: [], chance: 1 }];
  let mostDangerous = lines[0]!;
  for (let length = 1; length <= MOST_SPAWNS && lines.length > 0; length++) {
    const longer = lines.flatMap((line) =>
      spawnsOn(evaluator, line.tilted, DEPTH).map((spawn) => after(line, spawn)),
    );
    lost.push(...longer.filter(isLost));
    const toBeat = Math.max(0, ...lost.map(({ chance }) => chance));
    // Squaring favours the lines that are near their end over those that merely stay in danger.
    const priority = ({ chance, spawns }: Line): number =>
      chance * evaluator.nearnessToLoss(spawns.at(-1)!.value) ** 2;
    const open = longer
      .filter((line) => !isLost(line) && line.chance > toBeat)
      .sort((a, b) => priority(a) - priority(b));
    lines = [...new Map(open.map((line) => [line.tilted.join(), line])).values()]
      .sort((a, b) => priority(b) - priority(a))
      .slice(0, BEAM);
    if (length <= USUAL_SPAWNS) mostDangerous = lines[0] ?? mostDangerous;
  }
  return forecastOf(lost.sort((a, b) => b.chance - a.chance)[0] ?? mostDangerous);
}
