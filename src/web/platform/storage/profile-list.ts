// The people who play in this browser. A component that reads them is redrawn when they change.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { everyProfile, listProfiles, type Profile } from '../../../player/profiles/list.js';
import { DEVICE_PROFILES, PROFILE, rowAt } from '../../../player/profiles/scope.js';
import { LOCAL_STORAGE, PROFILE_HERE, watchPlaces } from './device.js';

const revision = signal(0);

watchPlaces((place) => {
  const [name] = rowAt(place ?? PROFILE.name)[1].split(':');
  if (name === PROFILE.name || name === DEVICE_PROFILES.name) revision.value = revision.peek() + 1;
});

function following<T>(read: () => T): ReadonlySignal<T> {
  return computed(() => (revision.value, read()));
}

/** Oldest first, and never empty. */
export const profiles = following(() => listProfiles(LOCAL_STORAGE));

/** Those that `undeleteProfile` can still bring back. */
export const deletedProfiles = following(() =>
  everyProfile(LOCAL_STORAGE).filter(({ id }) => !profiles.value.some((each) => each.id === id)),
);

export const currentProfile = following(
  (): Profile =>
    [...profiles.value, ...deletedProfiles.value].find(({ id }) => id === PROFILE_HERE) ??
    profiles.value[0]!,
);

export const otherProfiles = computed(() => profiles.value.filter(({ id }) => id !== PROFILE_HERE));

/** Undefined for someone who plays alone and has given no name, who is shown nothing of profiles. */
export const shownProfile = computed(() =>
  currentProfile.value.name !== '' || otherProfiles.value.length > 0
    ? currentProfile.value
    : undefined,
);
