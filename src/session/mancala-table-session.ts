// A match of Mancala as a board plays it: by its holes.
import type { Result } from '../core/result.js';
import { MANCALA_KIND } from '../games/mancala/kind.js';
import type { Position } from '../games/mancala/position.js';
import type { MancalaRecord } from '../games/mancala/record.js';
import { pitAt, type MancalaEvent } from '../games/mancala/sow.js';
import type { MancalaMatch } from './mancala-save.js';
import { MatchSession } from './match-session.js';
import type { PlayPorts } from './ports.js';

export class MancalaTableSession extends MatchSession<
  MancalaRecord,
  Position,
  number,
  MancalaEvent
> {
  constructor(ports: PlayPorts<MancalaMatch>) {
    super(MANCALA_KIND, ports);
  }

  /** As `move`, for any of the fourteen holes. */
  playHole(hole: number): Result<unknown> {
    const game = this.awaitingLocalMove();
    if (!game.ok) return game;
    const pit = pitAt(game.value.timeline.state, hole);
    return pit.ok ? this.play(game.value, pit.value) : pit;
  }
}
