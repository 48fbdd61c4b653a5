// The engine proper: picks the search for a board, spends the budget, and words the answer.
import { STANDARD_SIZE, type Grid } from '../../games/2048/grid.js';
import { CHANCE_OF_FOUR } from '../../games/2048/spawn.js';
import { DIRECTIONS, tilt } from '../../games/2048/tilt.js';
import { downgrade, STAGE_DISCOUNT } from './network/horizon.js';
import type { Network } from './network/weights-file.js';
import { TILT_ORDER } from './packed-board.js';
import { emptyIndices, ranksOf, sizeOf, type Ranks } from './rank-board.js';
import { createHeuristicSearch } from './search/heuristic-search.js';
import { createNetworkSearch } from './search/network-search.js';
import { bestWay, ILLEGAL, MAX_DEPTH, NEVER_STOP, type Search } from './search/search.js';
import {
  networkCovers,
  type Advice,
  type Budget,
  type Judgement,
  type PlayedMove,
} from './service.js';

/** What an advisor works with. Without a network, the heuristic answers everything. */
export interface AdvisorSetup {
  readonly network?: Network;
  /** Why there is no network, for the answers that would have used it. */
  readonly note?: string;
  /** Milliseconds from any origin; only time budgets need it. */
  readonly now?: () => number;
  /** Each thread that shares a network needs a different number, from 0 to 255. */
  readonly thread?: number;
}

/** The engine, in the calling thread. It is given grids, never a random source. */
export interface Advisor {
  advise(grid: Grid, budget: Budget): Advice;
  judge(move: PlayedMove, depth: number): Judgement;
  /** The index in `TILT_ORDER` of the tilt that `advise` would call best, or -1. */
  choose(ranks: Ranks, depth: number): number;
}

/** A board as one of the searches takes it, and the factor that turns its values into points. */
interface View {
  readonly source: Advice['source'];
  readonly search: Search;
  readonly ranks: Ranks;
  readonly scale: number;
}

const NO_GAP_NOTE = 'The network cannot read this many different tiles, so this is a rough guess.';

function checkDepth(depth: number): number {
  if (Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH) return depth;
  throw new RangeError(`The depth is a whole number from 1 to ${MAX_DEPTH}, not ${depth}.`);
}

/** An advisor. With a network, it throws where WebAssembly cannot run. */
export function createAdvisor({ network, note, now, thread = 0 }: AdvisorSetup = {}): Advisor {
  const heuristicSearch = createHeuristicSearch();
  const networkSearch = network && createNetworkSearch(network, thread);

  function heuristicView(ranks: Ranks): View {
    return { source: 'heuristic', search: heuristicSearch, ranks, scale: 1 };
  }

  function viewOf(ranks: Ranks): View {
    const lowered = networkSearch && sizeOf(ranks) === STANDARD_SIZE && downgrade(ranks);
    if (!lowered) return heuristicView(ranks);
    const scale = lowered === ranks ? 1 : STAGE_DISCOUNT;
    return { source: 'network', search: networkSearch, ranks: lowered, scale };
  }

  /** Searches one move deeper at a time, and keeps the last search that finished. */
  function deepen(
    { search, ranks }: View,
    timeMs: number,
  ): { values: Float64Array; depth: number } {
    if (!now) throw new TypeError('A time budget needs a clock: pass "now".');
    if (!(timeMs >= 0)) throw new RangeError(`The time is 0 or more milliseconds, not ${timeMs}.`);
    const deadline = now() + timeMs;
    let isLate = false;
    const shouldStop = (): boolean => (isLate ||= now() >= deadline);
    let found = { values: search(ranks, 1, NEVER_STOP).slice(), depth: 1 };
    for (
      let depth = 2;
      depth <= MAX_DEPTH && bestWay(found.values) >= 0 && !shouldStop();
      depth++
    ) {
      const values = search(ranks, depth, shouldStop);
      if (!isLate) found = { values: values.slice(), depth };
    }
    return found;
  }

  function advise(grid: Grid, budget: Budget): Advice {
    const view = viewOf(ranksOf(grid));
    const { values, depth } =
      'depth' in budget
        ? {
            values: view.search(view.ranks, checkDepth(budget.depth), NEVER_STOP),
            depth: budget.depth,
          }
        : deepen(view, budget.timeMs);
    const moves: Advice['moves'] = {};
    for (const direction of DIRECTIONS) {
      const value = values[TILT_ORDER.indexOf(direction)]!;
      if (value !== ILLEGAL) moves[direction] = Math.max(0, view.scale * value);
    }
    const advice = { best: TILT_ORDER[bestWay(values)] ?? null, moves, source: view.source, depth };
    const why = network ? NO_GAP_NOTE : note;
    return view.source === 'heuristic' && networkCovers(grid) && why
      ? { ...advice, note: why }
      : advice;
  }

  /** Every spawn is searched in one view of the tilted board, so that they can be compared. */
  function luckOf(
    { grid, direction, spawn }: PlayedMove,
    source: Advice['source'],
    depth: number,
  ): number {
    const tilted = ranksOf(tilt(grid, direction).grid);
    const cells = emptyIndices(tilted);
    const spawned = spawn.at.row * grid.length + spawn.at.col;
    if (!cells.includes(spawned) || (spawn.value !== 2 && spawn.value !== 4)) {
      throw new RangeError('A spawn is a 2 or a 4, on a cell that the tilt left empty.');
    }
    const view = source === 'network' ? viewOf(tilted) : heuristicView(tilted);
    if (view.source !== source) return 0;
    const valueAfter = (cell: number, rank: number): number =>
      Math.max(0, ...view.search(view.ranks.with(cell, rank), depth, NEVER_STOP));
    let total = 0;
    for (const cell of cells) {
      total += (1 - CHANCE_OF_FOUR) * valueAfter(cell, 1) + CHANCE_OF_FOUR * valueAfter(cell, 2);
    }
    return view.scale * (valueAfter(spawned, Math.log2(spawn.value)) - total / cells.length);
  }

  return {
    advise,
    judge(move, depth) {
      const advice = advise(move.grid, { depth });
      return { ...advice, luck: luckOf(move, advice.source, Math.max(1, depth - 1)) };
    },
    choose(ranks, depth) {
      const view = viewOf(ranks);
      return bestWay(view.search(view.ranks, depth, NEVER_STOP));
    },
  };
}
