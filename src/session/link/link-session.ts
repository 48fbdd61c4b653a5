// Runs a Mancala game by link: a match whose remote seat's moves arrive in links.
import { MANCALA_KIND } from '../../games/mancala/kind.js';
import type { Position } from '../../games/mancala/position.js';
import type { MancalaRecord } from '../../games/mancala/record.js';
import type { MancalaEvent } from '../../games/mancala/sow.js';
import { MatchSession } from '../match-session.js';
import type { PlayPorts } from '../ports.js';
import type { LinkGame } from './link-game.js';

export class LinkSession extends MatchSession<MancalaRecord, Position, number, MancalaEvent> {
  constructor(ports: PlayPorts<LinkGame>) {
    super(MANCALA_KIND, ports);
  }

  override get game(): LinkGame | null {
    return super.game as LinkGame | null;
  }

  /** Stores a new game, or this one with a link's moves. An ending reaches the scores and the history. */
  adopt(game: LinkGame): void {
    this.catchUp();
    const before = this.game;
    if (this.commit(game, 'status')) this.follow(before);
  }

  /** Notes that the link with this many moves has been handed over. */
  markSent(sent: number): void {
    this.catchUp();
    const { game } = this;
    if (game?.timeline.moves.length !== sent) return;
    const marked: LinkGame = { ...game, link: { ...game.link, sent } };
    this.commit(marked, 'status');
  }
}
