// A challenge that was taken up: a game of 2048 with a save of its own, and no help.
import * as v from 'valibot';
import type { DocumentType } from '../../core/document.js';
import { ok, type Result } from '../../core/result.js';
import { checkShape } from '../../core/stored.js';
import { sizeOf } from '../../games/2048/record.js';
import type { Direction } from '../../games/2048/tilt.js';
import { NAME_SCHEMA } from '../../scores/name.js';
import { SAVE_2048, type Play2048 } from '../2048-save.js';
import { Session2048 } from '../2048-session.js';
import type { PlayPorts } from '../ports.js';
import type { Save, SaveType } from '../save.js';
import { ATTEMPT_SCHEMA, type Challenge } from './2048-challenge.js';

/** What never changes once a challenge is taken up. */
export interface Taken {
  readonly challenge: Challenge;
  /** The player here. */
  readonly name: string;
  readonly date: string;
  /** These tiles had been played on this device before. */
  readonly repeat?: boolean | undefined;
}

export type SavedChallenge = Taken & Save<Play2048>;

const TAKEN = v.object({
  challenger: ATTEMPT_SCHEMA,
  name: NAME_SCHEMA,
  date: v.string(),
  repeat: v.optional(v.boolean()),
});

/** A 2048 save, with the fields of `Taken`. */
export const SAVED_CHALLENGE: DocumentType<SavedChallenge> = {
  ...SAVE_2048,
  encode({ challenge, name, date, repeat, ...save }) {
    return { ...SAVE_2048.encode(save), challenger: challenge.attempts[0], name, date, repeat };
  },
  decode(data) {
    const save = SAVE_2048.decode(data);
    if (!save.ok) return save;
    const taken = checkShape(TAKEN, data, 'saved challenge');
    if (!taken.ok) return taken;
    const { origin } = save.value.game;
    const { challenger, ...rest } = taken.value;
    const size = sizeOf({ ...origin, moves: '' });
    const challenge = { size, seed: origin.seed ?? '', attempts: [challenger] };
    return ok({ ...rest, challenge, ...save.value });
  },
};

/** The same document for a session, which changes only the save. */
export function challengeSave(taken: Taken): SaveType<Play2048> {
  return { ...SAVE_2048, encode: (save) => SAVED_CHALLENGE.encode({ ...taken, ...save }) };
}

export class ChallengeSession extends Session2048 {
  constructor(
    ports: PlayPorts<Play2048>,
    readonly taken: Taken,
  ) {
    super({ ...ports, lastName: () => taken.name }, taken.challenge);
  }

  get isFinished(): boolean {
    return this.phase === 'over' || this.phase === 'stopped';
  }

  /** The challenge with this player's attempt, to send back. */
  get answer(): Challenge {
    const { challenge, name, repeat } = this.taken;
    const attempt = { name, helped: this.game.assisted, repeat, moves: this.game.timeline.moves };
    return { ...challenge, attempts: [challenge.attempts[0]!, attempt] };
  }

  /** Play goes on through 2048, since only the score counts. */
  override move(direction: Direction): Result<unknown> {
    this.keepGoing();
    const moved = super.move(direction);
    this.keepGoing();
    return moved;
  }

  /** Ends the game with the score that it has. */
  finish(): void {
    this.catchUp();
    if (!this.isFinished && this.commit({ ...this.game, stopped: true }, 'status'))
      this.recordScore(this.taken.name);
  }
}
