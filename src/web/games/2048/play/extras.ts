// The parts of the 2048 screen that a first move does not need. They load once the board shows.
export { compareDirections } from '../../../../games/2048/play/advice.js';
export { QuestionDialog } from './dialogs.js';
export { Ending2048 } from './ending.js';
export { Autoplaying, Hint } from './engine-guide.js';
export { Timer } from './timer.js';
