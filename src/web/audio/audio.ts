// Music and sounds for the app. Load it after the first gesture; nothing here ever throws.
import type { GameName } from '../../core/game.js';
import { type Music, startMusic } from './player.js';
import { openOutput, type Output } from './output.js';
import { createRateLimit } from './rate-limit.js';
import { notesOf, type Sound } from './music/sounds.js';
import { glide } from './synth/mixer.js';
import { playNote } from './synth/voice.js';

export type { Sound };

const VOLUME_GLIDE_SECONDS = 0.1;
/** Time for a sound's nodes to reach the audio thread, so that its attack is not cut. */
const SOUND_DELAY_SECONDS = 0.02;

const mayPlay = createRateLimit();
let levels = { music: 0, sounds: 0 };
let wanted: GameName | null = null;
let opening: Promise<void> | undefined;
let output: Output | undefined;
let playing: Music | undefined;

// Audio is decoration: whatever a browser or a device refuses, the game goes on in silence.
function quietly(action: () => void): void {
  try {
    action();
  } catch {
    return;
  }
}

// Loudness grows as amplitude to the power 0.6, so half the slider sounds half as loud.
function levelOf(volume: number): number {
  return volume > 0 ? Math.min(volume, 1) ** (1 / 0.6) : 0;
}

async function open(): Promise<void> {
  output = await openOutput();
  output.mixer.music.gain.value = levels.music;
  output.mixer.sounds.gain.value = levels.sounds;
  update();
}

function update(): void {
  const piece = levels.music > 0 ? wanted : null;
  const isNeeded = !document.hidden && (piece !== null || levels.sounds > 0);
  // Where there is no audio, one try is enough.
  if (isNeeded) opening ??= open().catch(() => {});
  if (!output) return;
  output.setAwake(isNeeded);
  glide(output.mixer.music, levels.music, VOLUME_GLIDE_SECONDS);
  glide(output.mixer.sounds, levels.sounds, VOLUME_GLIDE_SECONDS);
  if (piece === (playing?.game ?? null)) return;
  playing?.stop();
  playing = piece ? startMusic(output.mixer.music, piece) : undefined;
}

/** Sets both volumes, from 0 to 1. They start at 0, where nothing is scheduled at all. */
export function setVolumes({ music, sounds }: { music: number; sounds: number }): void {
  levels = { music: levelOf(music), sounds: levelOf(sounds) };
  quietly(update);
}

/** Cross-fades to a game's piece, or to silence. The music pauses while the tab is hidden. */
export function setMusic(piece: GameName | null): void {
  wanted = piece;
  quietly(update);
}

/** Plays a sound now, or drops it if it cannot be heard now or too many came just before. */
export function playSound(sound: Sound): void {
  quietly(() => {
    if (levels.sounds === 0 || document.hidden || output?.context.state !== 'running') return;
    const now = output.context.currentTime;
    if (!mayPlay(sound.type, now)) return;
    for (const note of notesOf(sound))
      playNote(output.mixer.sounds, note, now + SOUND_DELAY_SECONDS);
  });
}

document.addEventListener('visibilitychange', () => quietly(update));
