// 2048's description of itself.
import type { GameKind } from '../../core/game-kind.js';
import { GAME_TITLES } from '../../core/game.js';
import { boardSize } from '../../messages/compiled/board-2048.js';
import type { Event2048, State2048 } from './rules/game.js';
import { isGameOver, STANDARD_SIZE } from './rules/grid.js';
import { RECORD_2048_SCHEMA, replay2048, sizeOf, type Record2048 } from './rules/record.js';
import type { Direction } from './rules/tilt.js';

export function variant2048(size: number): string {
  return `${size}x${size}`;
}

export const KIND_2048: GameKind<Record2048, State2048, Direction, Event2048> = {
  name: '2048',
  title: GAME_TITLES['2048'],
  seats: ['Player'],
  recordSchema: RECORD_2048_SCHEMA,
  variants: {
    label: boardSize,
    standard: variant2048(STANDARD_SIZE),
    own: /^\d+x\d+$/,
    of: (record) => variant2048(sizeOf(record)),
    expand(word) {
      const size = /^(\d+)(?: ?[x×*] ?\1)?$/.exec(word)?.[1];
      return size && variant2048(Number(size));
    },
  },
  replay: replay2048,
  seatToMove: ({ grid }) => (isGameOver(grid) ? null : 0),
  scores: ({ score }) => [score],
};
