// A challenge that was taken up: a game of 2048 with a save of its own, and no help.
import * as v from 'valibot';
import type { DocumentType } from '../../../core/document.js';
import { ok } from '../../../core/result.js';
import { checkShape } from '../../../core/schema.js';
import { sizeOf } from '../rules/record.js';
import { NAME_SCHEMA } from '../../../scores/name.js';
import { SAVE_2048, type Play2048 } from './save.js';
import { CONTEST_TERMS, Session2048 } from './session.js';
import type { PlayPorts } from '../../../play/ports.js';
import type { Save, SaveType } from '../../../play/save.js';
import { ATTEMPT_SCHEMA, type Challenge } from './challenge.js';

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

/** Goes on with the challenge's game, or starts it. */
export function takenSession(ports: PlayPorts<Play2048>, { name, challenge }: Taken): Session2048 {
  return new Session2048({ ...ports, lastName: () => name }, challenge, CONTEST_TERMS);
}

/** The challenge with this player's attempt, to send back. */
export function answerTo({ challenge, name, repeat }: Taken, game: Play2048): Challenge {
  const attempt = { name, helped: game.assisted, repeat, moves: game.timeline.moves };
  return { ...challenge, attempts: [challenge.attempts[0]!, attempt] };
}
