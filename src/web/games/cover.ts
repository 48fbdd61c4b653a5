// A game's cover: its picture, pitch and saved game, for the menu and the score cards.
import type { ComponentType } from 'preact';
import type { GameName } from '../../core/game.js';

export interface GameCover {
  readonly game: GameName;
  readonly pitch: string;
  /** Drawn with the game's own pieces, inside a `game-picture`. */
  readonly Picture: ComponentType;
  /** How the saved game stands, or null unless it is in progress. */
  standing(): string | null;
}
