// Compares the chances that the coach states with how the engine's games against itself then end.
import { createDice } from '../../src/core/random.js';
import { percentOf } from '../../src/games/oware/engine/chance.js';
import type { OwareEngine } from '../../src/games/oware/engine/engine.js';
import { NODES } from '../../src/games/oware/judge/judge.js';
import { sowingOf } from '../../src/games/oware/judge/lines.js';
import type { OwareState } from '../../src/games/oware/rules/game.js';
import { isOver, legalPits, startPosition } from '../../src/games/oware/rules/position.js';
import { leaderOf } from '../../src/games/sowing/board.js';
import { check } from '../support/report.js';

const MOST_POINTS_OFF = 5;
/** Each game opens with one of these numbers of random moves. */
const OPENINGS = [3, 4, 5, 6, 7];

/** In percent: South's chance before each of the engine's moves, and what South then scored. */
function selfPlay(engine: OwareEngine, game: number): { stated: number[]; scored: number } {
  const dice = createDice(`chance ${game}`);
  const stated: number[] = [];
  let state: OwareState = startPosition();
  for (let move = 0; move < OPENINGS[game % OPENINGS.length]!; move++) {
    const legal = legalPits(state);
    state = sowingOf(state, legal[dice.int(legal.length)]!).after;
  }
  while (!isOver(state)) {
    const { best, pits } = engine.analyseNodes(state, NODES.firstLook);
    stated.push(percentOf(state.turn === 'south' ? pits[best]! : 1 - pits[best]!));
    state = sowingOf(state, best).after;
  }
  return { stated, scored: { south: 100, north: 0, draw: 50 }[leaderOf(state) ?? 'draw'] };
}

export function measureChances(engine: OwareEngine, { games }: { games: number }): void {
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, stated: 0, scored: 0 }));
  function add(stated: number, scored: number): void {
    const tenth = tenths[Math.floor(stated / 10)]!;
    tenth.count++;
    tenth.stated += stated;
    tenth.scored += scored;
  }
  for (let game = 0; game < games; game++) {
    const { stated, scored } = selfPlay(engine, game);
    for (const chance of stated) {
      add(chance, scored);
      add(100 - chance, 100 - scored);
    }
  }
  for (const [at, { count, ...sums }] of tenths.entries()) {
    const [stated, scored] = [sums.stated / count, sums.scored / count];
    const figures = `stated ${stated.toFixed(1)}%, scored ${scored.toFixed(1)}%, ${count} positions`;
    check(Math.abs(stated - scored) <= MOST_POINTS_OFF, `from ${10 * at}%: ${figures}`);
  }
}
