// What a host is asked: the body of each write.
import * as v from 'valibot';
import { unknownRule } from '../core/record.js';
import { wholeNumber } from '../core/stored.js';
import { MAX_SIZE, MIN_SIZE, STANDARD_SIZE } from '../games/2048/grid.js';
import { RULES_SCHEMA } from '../games/mancala/rules.js';
import { MAX_RACERS } from './limits.js';
import { GREETINGS, OFFER_KINDS, type Greeting } from './protocol.js';

const flag = v.optional(v.boolean(), false);
const ply = wholeNumber(0);
const kind = v.picklist(OFFER_KINDS);

/** A body with options, in which a field that was passed over would change what is done. */
function only<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const known = Object.keys(entries).join(', ') || 'none';
  return v.strictObject(entries, ({ expected, message }) =>
    expected === 'never' ? `there is no such field here; the fields are: ${known}` : message,
  );
}

export const PLAYER_SCHEMA = v.object({ name: v.string() });

/** A `score` is not needed, and is refused unless the moves bear it out. */
export const DAILY_ENTRY_SCHEMA = only({ moves: v.string(), score: v.optional(v.number()) });
export type DailyEntry = v.InferOutput<typeof DAILY_ENTRY_SCHEMA>;

export const INVITATION_SCHEMA = v.variant('game', [
  only({
    game: v.literal('mancala'),
    rules: v.optional(RULES_SCHEMA, {}),
    first: v.optional(v.picklist(['me', 'you', 'random']), 'me'),
    clock: v.nullish(
      only({
        seconds: wholeNumber(1, 10_800),
        increment: v.optional(wholeNumber(0, 180), 0),
        waits: flag,
      }),
    ),
    pie: flag,
    randomStart: flag,
    listed: flag,
  }),
  only({
    game: v.literal('2048'),
    rules: v.optional(
      v.strictObject(
        { size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE), STANDARD_SIZE) },
        unknownRule,
      ),
      {},
    ),
    seconds: v.optional(wholeNumber(1, 600), 180),
    capacity: v.optional(wholeNumber(2, MAX_RACERS), MAX_RACERS),
    listed: flag,
  }),
]);
export type InvitationRequest = v.InferInput<typeof INVITATION_SCHEMA>;
export type Invitation = v.InferOutput<typeof INVITATION_SCHEMA>;
export type InvitationTo<Name> = Extract<Invitation, { game: Name }>;

/** By the last part of its route, `POST /games/ID/…`. */
export const ACTION_SCHEMAS = {
  join: only({}),
  moves: v.object({ ply, move: v.number() }),
  swap: only({}),
  /** With `unbegun` it only withdraws, and is refused if the game has begun meanwhile. */
  resign: only({ unbegun: v.optional(v.boolean()) }),
  abort: only({}),
  offer: only({ kind, ply: v.optional(ply) }),
  accept: only({ kind }),
  decline: only({ kind }),
  rematch: only({}),
  greet: v.object({ say: v.picklist(Object.keys(GREETINGS) as Greeting[]) }),
  start: only({}),
  run: v.object({ ply, moves: v.string() }),
};
export type ActionType = keyof typeof ACTION_SCHEMAS;
export type ActionBody<Type extends ActionType> = v.InferOutput<(typeof ACTION_SCHEMAS)[Type]>;
export type Action = { [Type in ActionType]: { type: Type } & ActionBody<Type> }[ActionType];
