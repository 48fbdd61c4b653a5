// The collections of what is played by link: games of turns, and challenges taken and sent.
import * as v from 'valibot';
import { byRank, later, type Collection } from '../core/collection.js';
import { plainDocument } from '../core/document.js';
import { SAVED_CHALLENGE, type SavedChallenge } from '../games/2048/play/taken-challenge.js';
import { KEPT_CHALLENGE_DOCUMENT, type KeptChallenge } from '../games/2048/play/kept-challenge.js';
import { LINK_SAVE, type LinkGame } from '../play/links/link-game.js';
import type { Save, SaveCollection } from '../play/save.js';

type Played = Save<{ readonly timeline: { readonly moves: string } }>;

/** No move of these games is ever taken back, so the longer of two is further on. */
function byMoves<Value extends Played>(): Omit<Collection<Value>, 'name' | 'document'> {
  return {
    scope: 'person',
    merge: byRank(({ game }) => [game.timeline.moves.length]),
    covers: (kept, other) => kept.game.timeline.moves.startsWith(other.game.timeline.moves),
  };
}

export const LINK_GAMES: SaveCollection<LinkGame> = {
  name: 'link:turns',
  document: LINK_SAVE,
  ...byMoves<Save<LinkGame>>(),
};

export const TAKEN_CHALLENGES: Collection<SavedChallenge> = {
  name: 'link:challenge',
  document: SAVED_CHALLENGE,
  ...byMoves<SavedChallenge>(),
};

/** Those that were sent from here, and the answers that were opened here. */
export const SENT_CHALLENGES: Collection<KeptChallenge> = {
  name: 'link:sent',
  scope: 'person',
  document: KEPT_CHALLENGE_DOCUMENT,
  merge: later,
};

/** A row says by being there that a challenge with its tiles was begun, and then removed. */
export const TRIED_TILES: Collection<object> = {
  name: 'tried',
  scope: 'person',
  document: plainDocument('tried tiles', v.object({})),
  merge: later,
};
