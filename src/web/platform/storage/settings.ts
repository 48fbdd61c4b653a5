// This browser's settings, those of the person and those of the device, as one value.
import { computed } from '@preact/signals';
import type { StoredValue } from '../../../core/device.js';
import { STORED_NAMES } from '../../../play/player-name.js';
import { PROFILE } from '../../../player/profiles/scope.js';
import {
  DEFAULT_SETTINGS,
  DEVICE_SETTINGS,
  isOfDevice,
  SETTINGS,
  type Settings,
} from '../../../player/settings.js';
import { device } from './device.js';

const [ofDevice, ofPerson] = [device.value(DEVICE_SETTINGS, {}), device.value(SETTINGS, {})];
const current = (): Settings => ({ ...DEFAULT_SETTINGS, ...ofPerson.value, ...ofDevice.value });
const shown = computed(current);

export const settings: StoredValue<Settings> = {
  get value() {
    return shown.value;
  },
  update(changes) {
    const fields = Object.entries(typeof changes === 'function' ? changes(current()) : changes);
    const stored = [ofDevice, ofPerson].map((part) => {
      const own = fields.filter(([field]) => isOfDevice(field) === (part === ofDevice));
      return own.length === 0 || part.update(Object.fromEntries(own));
    });
    return stored.every(Boolean);
  },
};

/** Empty while the profile has no name. */
export function profileName(): string {
  return device.get(PROFILE)?.name ?? '';
}

/** The name to store for whoever plays alone: the profile's, or else the last that was typed. */
export function playerName(): string {
  return profileName() || settings.value.name || STORED_NAMES.alone;
}
