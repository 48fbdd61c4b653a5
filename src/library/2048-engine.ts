// The 2048 engine's part of the public library.
export type { Advice } from '../engines/2048/service.js';
