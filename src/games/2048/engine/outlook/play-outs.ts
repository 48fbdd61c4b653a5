// Measures risk by playing on from a board many times.
import { CHANCE_OF_FOUR } from '../../rules/spawn.js';
import { BLOCKED } from '../packed-board.js';
import { quickRandom } from '../../../../core/quick-random.js';
import { emptyIndices, rankBoardSize, tiltRanks, type Ranks } from '../rank-board.js';
import { bestWay, NEVER_STOP, type Search } from '../search/search.js';
import { RISK_MOVES } from '../service.js';

const PLAY_OUTS = 50;

/** A play-out counts as survived once this many cells are free, which only a large board allows. */
const ROOMY = 8;

export function spawnOn(ranks: Ranks, random: () => number): void {
  const cells = emptyIndices(ranks);
  ranks[cells[Math.floor(random() * cells.length)]!] = random() < CHANCE_OF_FOUR ? 2 : 1;
}

/** Whether one play-out from a board just tilted is lost within `RISK_MOVES` moves, that tilt included. */
export function losesSoon(
  tilted: Ranks,
  choose: (ranks: Ranks) => number,
  random: () => number,
  roomy = Infinity,
): boolean {
  let [ranks, spare] = [tilted.slice(), tilted.slice()];
  for (let move = 0; move < RISK_MOVES && emptyIndices(ranks).length < roomy; move++) {
    spawnOn(ranks, random);
    const way = choose(ranks);
    if (way < 0) return true;
    tiltRanks(ranks, way, spare);
    [ranks, spare] = [spare, ranks];
  }
  return false;
}

/** The risk of each tilt, if `search` plays on one move deep. A board always gets the same answer. */
export function risksByPlayOuts(ranks: Ranks, search: Search): number[] {
  const choose = (board: Ranks): number => bestWay(search(board, 1, NEVER_STOP));
  const tilted = ranks.slice();
  return [0, 1, 2, 3].map((way) => {
    if (tiltRanks(ranks, way, tilted) === BLOCKED) return 1;
    const random = quickRandom(rankBoardSize(ranks));
    let lost = 0;
    for (let game = 0; game < PLAY_OUTS; game++) {
      if (losesSoon(tilted, choose, random, ROOMY)) lost++;
    }
    return lost / PLAY_OUTS;
  });
}
