// What is said of a 2048 game as a whole: its bad luck, how it was lost, and its result.
import { isGameOver, maxTile, withTile, type Grid } from '../../../src/games/2048/rules/grid.js';
import type { PlayedMove } from '../../../src/games/2048/rules/played-moves.js';
import { tilt } from '../../../src/games/2048/rules/tilt.js';
import { must, mustBe, type Claim } from '../audit.js';
import { isCalledError, type Remark } from '../transcript.js';
import { chanceOfEnding, chanceOfTile } from './board.js';

export interface Story {
  readonly moves: readonly PlayedMove[];
  readonly remarks: readonly Remark[];
  readonly end: { readonly grid: Grid; readonly score: number };
  /** How many moves the board shows. */
  readonly at: number;
}

/** The likeliest harm that may be called bad luck. */
const UNLUCKY_CHANCE = 0.25;

/** No tile does more harm than one that ends the game. */
function checkUnlikely({ grid, direction, spawn }: PlayedMove): void {
  const tilted = tilt(grid, direction).grid;
  const hasEnded = isGameOver(withTile(tilted, spawn.at, spawn.value));
  const chance = chanceOfEnding(tilted, 0) + (hasEnded ? 0 : chanceOfTile(tilted, spawn.value));
  must(chance <= UNLUCKY_CHANCE + 1e-9, `a tile as bad had a chance of ${chance.toFixed(2)}`);
}

function checkLoss({ moves, remarks, end }: Story, index: number, cause: string): void {
  must(isGameOver(end.grid), 'the game is not lost');
  must(moves[index], 'there is no such move');
  if (cause === 'play') must(isCalledError(remarks[index]!), 'that move is not called an error');
  if (cause === 'luck') checkUnlikely(moves[index]);
}

function checkBlame(story: Story, move: string, cause: string): void {
  const index = Number(move.replaceAll(',', '')) - 1;
  checkLoss(story, index, cause);
  must(story.remarks[index]!.lead?.includes(cause), 'the comment on that move does not say so');
}

const isLost = ({ end }: Story): void => must(isGameOver(end.grid), 'the game is not lost');

export const LEADS: readonly Claim<Story>[] = [
  [
    /The new (\d) in row (\d), column (\d) was bad luck: most tiles would have done far less harm\./,
    ({ moves, at }, ...said) => {
      const move = moves[at - 1];
      must(move, 'no move came before');
      const { value, at: cell } = move.spawn;
      mustBe('the tile, row and column', said.join(), [value, cell.row + 1, cell.col + 1].join());
      checkUnlikely(move);
    },
  ],
  [/Lost by play: this move did most harm\./, (story) => checkLoss(story, story.at, 'play')],
  [/Lost by luck: the next tile did most harm\./, (story) => checkLoss(story, story.at, 'luck')],
  [/No error or rare tile lost the game\.|The risk grew most here\./, isLost],
];

export const ENDINGS: readonly Claim<Story>[] = [
  [
    /([\d,]+) points? in ([\d,]+) moves?, largest tile (\d+)\./,
    ({ moves, end }, score, length, largest) => {
      mustBe('the score', score, end.score);
      mustBe('the number of moves', length, moves.length);
      mustBe('the largest tile', largest, maxTile(end.grid));
    },
  ],
  [
    /The game was lost by play, and move ([\d,]+) did most harm\./,
    (story, move) => checkBlame(story, move, 'play'),
  ],
  [
    /The game was lost by luck, and the new tile after move ([\d,]+) did most harm\./,
    (story, move) => checkBlame(story, move, 'luck'),
  ],
  [/Neither errors nor unlikely tiles explain this loss\./, isLost],
  [/The risk grew most after move ([\d,]+)\./, (story, move) => checkBlame(story, move, 'grew')],
  [/The board still has moves\./, ({ end }) => must(!isGameOver(end.grid), 'it is lost')],
  [
    /(?:No|([\d,]+)) moves? raised your risk by much\./,
    ({ remarks }, count) =>
      mustBe('the number of errors', count, remarks.filter(isCalledError).length),
  ],
];
