// What each difficulty of puzzle is called. Reading stored progress loads no words.
import * as say from '../../messages/compiled/exercise.js';
import type { Difficulty } from './progress.js';

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: say.easy,
  medium: say.medium,
  hard: say.hard,
};
