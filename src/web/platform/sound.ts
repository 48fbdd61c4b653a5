// Loads the synthesiser, after the first gesture and only if it can be heard, and passes sounds to it.
import { effect, signal } from '@preact/signals';
import type { GameName } from '../../core/game.js';
import { USUAL_VOLUMES } from '../../player/settings.js';
import type * as Audio from '../audio/audio.js';
import { settings } from './storage/settings.js';

const SILENCE = { music: 0, sounds: 0 };

/** The screen is one that has music, whether or not it can be heard. */
export const hasMusic = signal(false);

const hasGestured = signal(false);
const audio = signal<typeof Audio | null>(null);

export function isSilent(): boolean {
  const { muted, music, sounds } = settings.value;
  return muted || music + sounds === 0;
}

/** Where both volumes are at 0, unmuting brings back the usual ones. */
export function toggleMute(): void {
  const { music, sounds } = settings.value;
  settings.update({ muted: !isSilent(), ...(music + sounds === 0 && USUAL_VOLUMES) });
}

export function playSound(sound: Audio.Sound): void {
  audio.peek()?.playSound(sound);
}

/** Keeps the volumes in step with the settings, and the music with the screen. */
export function followSound(gameOnScreen: () => GameName | null): void {
  for (const gesture of ['pointerup', 'keydown']) {
    window.addEventListener(gesture, () => (hasGestured.value = true), {
      once: true,
      capture: true,
    });
  }
  effect(() => {
    const { music, sounds } = settings.value.muted ? SILENCE : settings.value;
    hasMusic.value = gameOnScreen() !== null;
    if (audio.value) {
      audio.value.setVolumes({ music, sounds });
      audio.value.setMusic(gameOnScreen());
    } else if (hasGestured.value && music + sounds > 0) {
      // Offline before the first install has finished, play is simply silent.
      import('../audio/audio.js').then(
        (loaded) => (audio.value = loaded),
        () => {},
      );
    }
  });
}
