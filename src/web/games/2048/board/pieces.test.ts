// Lasting elements always add up to the grid, and a tile that slides keeps its own.
import { expect, test } from 'vitest';
import { createDice } from '../../../../core/random.js';
import { unwrap } from '../../../../core/result.js';
import { advance, undo } from '../../../../core/timeline.js';
import { record2048, replay2048 } from '../../../../games/2048/rules/record.js';
import { piecesAfter, type TilePiece } from './pieces.js';

function gridShown(pieces: readonly TilePiece[], size: number): number[][] {
  const grid = Array.from({ length: size }, () => Array<number>(size).fill(0));
  for (const { at, value, isSpare } of pieces) if (!isSpare) grid[at.row]![at.col]! += value;
  return grid;
}

test.each([3, 4, 6])('through moves, undos and skipped frames on %i rows', (size) => {
  const dice = createDice(`pieces ${size}`);
  let timeline = unwrap(replay2048(record2048(size, '1')));
  let pieces = piecesAfter([], timeline.state.grid, []);
  let slides = 0;
  const play = (): void => {
    const legal = timeline.game.legalMoves(timeline.state);
    timeline =
      legal.length > 0 ? unwrap(advance(timeline, legal[dice.int(legal.length)]!)) : undo(timeline);
  };
  for (let turn = 0; turn < 300; turn++) {
    const [before, skips] = [pieces, dice.int(8) === 0];
    if (skips) play();
    play();
    pieces = piecesAfter(before, timeline.state.grid, timeline.events);
    expect(gridShown(pieces, size)).toEqual(timeline.state.grid);
    expect(pieces.length).toBeLessThanOrEqual(1.5 * size * size + 1);
    pieces.forEach(({ arrival, value }, index) => {
      if (skips || typeof arrival !== 'object') return;
      expect(before[index]).toMatchObject({ at: arrival, value, isSpare: false });
      slides++;
    });
  }
  expect(slides).toBeGreaterThan(100);
});
