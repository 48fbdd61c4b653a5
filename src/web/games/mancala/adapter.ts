// Mancala's board adapter.
import { MANCALA_KIND } from '../../../games/mancala/kind.js';
import { sowingAdapter } from '../sowing/adapter.js';

export const MANCALA_BOARD = sowingAdapter(MANCALA_KIND);
export const MancalaGameBoard = MANCALA_BOARD.Board;
