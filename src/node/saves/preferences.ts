// What terminal play remembers between games, as a view of the profile's settings.
import type { Device, StoredValue } from '../../core/device.js';
import { PROFILE } from '../../player/profiles/scope.js';
import { DEFAULT_SETTINGS, SETTINGS, type Preferences } from '../../player/settings.js';
import { checkStoredName } from '../../scores/name.js';

export function preferencesOf(device: Device): StoredValue<Preferences> {
  const settings = device.value(SETTINGS, {});
  const firstOf = (...names: (string | undefined)[]): string | undefined =>
    names.find((name = '') => checkStoredName(name).ok);
  /** A name that is given in this run counts for the rest of it. */
  let given: string | undefined;
  const read = (): Preferences => {
    const { name, secondName, terminalSpeed } = { ...DEFAULT_SETTINGS, ...settings.value };
    return {
      name: firstOf(given, device.get(PROFILE)?.name, name) ?? 'Player',
      opponent: firstOf(secondName) ?? 'Player 2',
      autoplaySpeed: terminalSpeed,
    };
  };
  return {
    get value() {
      return read();
    },
    update(changes) {
      const { name, opponent, autoplaySpeed } =
        typeof changes === 'function' ? changes(read()) : changes;
      given = name ?? given;
      return settings.update({
        ...(name && { name }),
        ...(opponent && { secondName: opponent }),
        ...(autoplaySpeed && { terminalSpeed: autoplaySpeed }),
      });
    },
  };
}
