// The name for a 2048 score. One that is typed there names no other game.
import { profileName, settings } from './settings.js';

/** Empty if there is none. */
export function scoreName(): string {
  return profileName() || (settings.value.scoreName ?? settings.value.name);
}
