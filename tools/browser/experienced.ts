// What a browser holds once its player has been taught every rule and asked every question.
import { GAME_NAMES } from '../../src/core/game.js';
import { TOPICS } from '../../src/player/explained.js';

export const ALL_EXPLAINED = {
  format: 1,
  topics: [...GAME_NAMES, 'host'].flatMap((game) => TOPICS.map((topic) => `${game}:${topic}`)),
};
