// A program of someone who has installed the package. check-package.js compiles and runs it.
import { Board, newGame, tilt, type Grid } from 'tiltsow/2048';
import { formatPosition, sow, startPosition, type Rules } from 'tiltsow/mancala';
import * as oware from 'tiltsow/oware';

const grid: Grid = [
  [2, 2],
  [0, 0],
];
const rules: Partial<Rules> = { mode: 'capture' };
const sown = sow(startPosition(rules), 3, rules);
const gained: number = tilt(grid, 'left').gained;

/** Never called. These lines would pass if the types were missing. */
export function mistakes(): void {
  // @ts-expect-error -- not a direction
  tilt(grid, 'sideways');
  // @ts-expect-error -- not a mode
  startPosition({ mode: 'relay' });
  // @ts-expect-error -- not a pit
  oware.sow(oware.startPosition(), 'A');
}

console.log(
  `${gained} ${new Board(grid).showScore()} ${newGame({ seed: 2022 }).move('left').moves.length}`,
  sown.ok ? formatPosition(sown.value.position) : sown.error.message,
  oware.legalPits({ holes: [0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0], turn: 'south' }).length,
  oware.createEngine().ok,
);
