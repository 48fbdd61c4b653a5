// The name for a 2048 score. Once typed it is kept, however the player leaves the field.
import { signal } from '@preact/signals';
import * as say from '../../../../messages/compiled/play-2048.js';
import { localName, STORED_NAMES } from '../../../../play/player-name.js';
import { session2048 as session } from './session.js';
import { scoreName } from '../../../platform/storage/score-name.js';
import { settings } from '../../../platform/storage/settings.js';
import { announce } from '../../../ui/notices.js';

const NAMELESS = STORED_NAMES.alone;

/** What has been typed and not yet recorded, and for which game. */
const typed = signal<{ gameId: string; text: string; error?: string } | null>(null);

export function draft(): typeof typed.value {
  return typed.value?.gameId === session.game.id ? typed.value : null;
}

export function nameInField(): string {
  const name = session.game.entry?.name ?? scoreName();
  return draft()?.text ?? (name === NAMELESS ? '' : name);
}

/** True while the field holds a name that the game's score does not have. */
export function isNameEdited(): boolean {
  return draft() !== null && (nameInField().trim() || NAMELESS) !== session.game.entry?.name;
}

/** Puts the game in the high scores under the field's name, or shows why not. */
export function recordUnderName(): boolean {
  const text = nameInField();
  const entry = session.recordScore(text.trim() || NAMELESS);
  typed.value = entry.ok ? null : { gameId: session.game.id, text, error: entry.error.message };
  if (!entry.ok) return false;
  settings.update({ scoreName: text.trim() });
  announce(say.recordedFor({ name: localName(entry.value.name) }));
  return true;
}

/** Gives a finished game's score the name typed for it. False if that name is refused. */
export function keepTypedName(): boolean {
  session.catchUp();
  const isOnEndCard = !session.inProgress && session.standing.kind === 'recorded';
  return !isOnEndCard || !isNameEdited() || recordUnderName();
}

export function typeName(text: string): void {
  typed.value = { gameId: session.game.id, text };
}
