// The scenes of the review and the analysis boards.
import { record2048 } from '../../../src/games/2048/rules/record.js';
import { formatGameLink } from '../../../src/play/shared-game.js';
import type { Scene } from './scene.js';

/** South blunders on the first move. */
const LOST_GAME = { start: '5 0 0 1 0 2 18 / 0 0 0 3 0 1 18 s', moves: '4646' };

const mancalaReview = await formatGameLink({
  record: { format: 1, game: 'mancala', ...LOST_GAME },
  players: [],
});
const runningReview = await formatGameLink({
  record: record2048(4, '2022', 'LURD'),
  players: [],
});

export const REVIEW_SCENES: readonly Scene[] = [
  { route: runningReview, shows: 'Retry' },
  { route: mancalaReview, shows: 'Blunder' },
  { route: `${mancalaReview}&retry`, shows: 'Show me' },
  { route: `${mancalaReview}&show=0`, shows: 'Better move' },
  { route: '#/mancala/analysis', shows: 'Flip' },
  { route: '#/mancala/analysis', press: ['Set up'], shows: 'Done' },
  { route: '#/2048/analysis', shows: 'New tile' },
  { route: '#/2048/analysis', press: ['Set up'], shows: 'Done' },
  { route: '#/2048/analysis', press: ['Play on'], shows: 'Record it and play on' },
];
