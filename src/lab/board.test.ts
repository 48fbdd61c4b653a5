import { afterEach, expect, test, vi } from 'vitest';
import { Board, BoardSpot } from './board.js';

const withTopRow = (row: number[]) => new Board([row, [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
const square = () => [
  [2, 4],
  [8, 0],
];

afterEach(() => void vi.restoreAllMocks());

test.each([
  ['swipeLeft', [0, 4, 0, 4], [4, 4, 0, 0]],
  ['mergeLeft', [2, 2, 2, 2], [4, 0, 4, 0]],
  ['mergeLeft', [2, 2, 2, 0], [4, 0, 2, 0]],
  ['mergeLeft', [0, 2, 2, 0], [0, 4, 0, 0]],
  ['flipRows', [2, 4, 8, 0], [0, 8, 4, 2]],
] as const)('%s turns %j into %j', (method, before, after) => {
  const board = withTopRow([...before]);
  board[method]();
  expect(board.getBoard()[0]).toEqual(after);
});

test('transposes and turns clockwise', () => {
  const [transposed, turned] = [new Board(square()), new Board(square())];
  transposed.transpose();
  turned.rotateBoard();
  expect(transposed.getBoard().flat()).toEqual([2, 8, 4, 0]);
  expect(turned.getBoard().flat()).toEqual([8, 2, 0, 4]);
});

test.each([
  ['R', [2, 4, 0, 8]],
  ['D', [2, 0, 8, 4]],
  ['r', [2, 4, 8, 0]],
  ['X', [2, 4, 8, 0]],
  ['RD', [2, 4, 8, 0]],
  ['', [2, 4, 8, 0]],
])('makeMove(%j) spawns nothing', (letter, after) => {
  const board = new Board(square());
  board.makeMove(letter);
  expect(board.getBoard().flat()).toEqual(after);
});

test('copies the grid that it is given, and refuses one that is not square', () => {
  const grid = square();
  const board = new Board(grid);
  grid[0]![0] = 64;
  expect(board.showScore()).toBe(14);
  expect(() => new Board([[2, 2], [2]])).toThrow(/square/);
});

test('open spaces, and so isGameLost, are as last updated', () => {
  const board = new Board(square());
  expect(board.isGameLost()).toBe(true);
  board.updateOpenSpaces();
  board.addRandomTile();
  expect(board.getOpenSpaces()).toEqual([new BoardSpot(1, 1)]);
  expect(board.isGameLost()).toBe(false);
  board.updateOpenSpaces();
  const full = board.getBoard();
  board.addRandomTile();
  expect(board.isGameLost()).toBe(true);
  expect(board.getBoard()).toEqual(full);
});

test('a spot can be moved', () => {
  const spot = new BoardSpot(0, 1);
  spot.setRow(2);
  spot.setCol(3);
  expect([spot.getRow(), spot.getCol()]).toEqual([2, 3]);
});

test('seed 2022 opens as it does in Java', () => {
  const board = new Board(2022);
  for (let spawn = 0; spawn < 2; spawn++) {
    board.updateOpenSpaces();
    board.addRandomTile();
  }
  expect(board.getBoard().flat().join('')).toBe('0000000002000200');
});

test('prints as the course does, widening for a long tile', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const board = new Board(square());
  board.updateOpenSpaces();
  board.print();
  board.printOpenSpaces();
  expect(log.mock.calls).toEqual([['2    4    \n8    -    '], ['2    4    \n8    **   ']]);
  expect(withTopRow([16384, 2, 0, 0]).print()).toMatch(/^16384 2 {5}- {5}- {5}\n/);
});
