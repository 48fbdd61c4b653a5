// Mancala behind the common game interface.
import type { Game } from '../../../core/game.js';
import { ok } from '../../../core/result.js';
import type { Timeline } from '../../../core/timeline.js';
import { isOver, legalPits, type Position } from './position.js';
import type { Rules } from './rules.js';
import { sow, type MancalaEvent } from './sow.js';

export type MancalaTimeline = Timeline<Position, number, MancalaEvent>;

export function mancalaGame(rules?: Partial<Rules>): Game<Position, number, MancalaEvent> {
  return {
    legalMoves: legalPits,
    isOver,
    play(position, pit) {
      const sown = sow(position, pit, rules);
      return sown.ok ? ok({ state: sown.value.position, events: sown.value.events }) : sown;
    },
    letterOf: String,
    moveOf: (letter) => (/^[1-6]$/.test(letter) ? Number(letter) : undefined),
  };
}
