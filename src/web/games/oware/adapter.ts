// Oware's board adapter.
import { OWARE_KIND } from '../../../games/oware/kind.js';
import { sowingAdapter } from '../sowing/adapter.js';

export const OWARE_BOARD = sowingAdapter(OWARE_KIND);
