// The Mancala engine's part of the public library.
export { LEVELS, type Level } from '../engines/mancala/service.js';
