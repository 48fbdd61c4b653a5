// The course's part of the public library.
export type { Grid } from '../games/2048/grid.js';
