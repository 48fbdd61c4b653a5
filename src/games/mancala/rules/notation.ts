// Mancala's positions are written as those of any sowing game.
export { formatPosition, parsePosition } from '../../sowing/notation.js';
