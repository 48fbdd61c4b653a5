// The course's part of the public library.
export { BoardSpot } from '../games/2048/board-spot.js';
export { Board } from '../games/2048/board.js';
export { parseGrid } from '../games/2048/notation.js';
