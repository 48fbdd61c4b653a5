// The cells that a 2048 fault concerns.
export { cellsToMark, placesOf } from './marked-cells.js';
