// Runs a Mancala game by link: a match whose remote seat's moves arrive in links.
import { MancalaTableSession } from '../mancala-table-session.js';
import type { LinkGame } from './link-game.js';

export class LinkSession extends MancalaTableSession {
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
