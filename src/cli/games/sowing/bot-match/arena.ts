// What a sowing game supplies for matches between programs.
import type { Game } from '../../../../core/game.js';
import type { GameRecord } from '../../../../core/record.js';
import type { Position } from '../../../../games/sowing/board.js';
import type { Contestant } from '../../../../games/sowing/bot-match/play.js';

/** A game under one set of rules. */
export interface Arena<Level extends string = string> {
  readonly game: Game<Position, number, unknown>;
  readonly start: Position;
  /** The house rules, as a command is told them. */
  readonly rules: object;
  readonly levels: readonly Level[];
  /** It pauses as it thinks, or Ctrl-C would not be heard. */
  playerAt(level: Level): Contestant;
  /** The line that a command is asked. */
  format(position: Position): string;
  /** `start` is from `format`. */
  record(moves: string, start: string): GameRecord;
}
