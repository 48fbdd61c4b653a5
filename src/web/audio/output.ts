// The connection to the speakers: opened when first needed, asleep while hidden or silent.
import { createMixer, glide, type Mixer } from './synth/mixer.js';

const FADE_SECONDS = 0.12;
/** Long enough for the fade to become inaudible before the clock stops. */
const SLEEP_DELAY_MS = 300;
const SET_UP_PAUSE_MS = 25;
const LONGEST_WARM_UP_MS = 1000;

export interface Output {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  /** Starts the context's clock, or fades out and stops it. Scheduled notes wait with the clock. */
  setAwake(awake: boolean): void;
}

// A refusal by the browser only means silence, and the next gesture tries again.
const staySilent = (): void => {};

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

async function runBetweenFrames(steps: Iterable<void>): Promise<void> {
  await pause(SET_UP_PAUSE_MS);
  for (const _ of steps) await pause(SET_UP_PAUSE_MS);
}

// Chromium's first `new AudioContext()` blocks the page for 100 ms or more while the browser starts
// its audio process. Listing devices starts it in the background, and needs no permission.
async function warmUp(): Promise<void> {
  await Promise.race([navigator.mediaDevices.enumerateDevices(), pause(LONGEST_WARM_UP_MS)]);
}

/** Opens the speakers. Rejects where the browser has no audio. */
export async function openOutput(): Promise<Output> {
  await warmUp().catch(staySilent);
  const context = new AudioContext();
  const mixer = createMixer(context);
  let isAwake = true;
  let sleepTimer: ReturnType<typeof setTimeout> | undefined;
  runBetweenFrames(mixer.setUp).catch(staySilent);

  const resume = (): void => {
    if (isAwake && context.state !== 'running') context.resume().catch(staySilent);
  };
  // Safari starts audio only inside a gesture, and stops it for a phone call.
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, resume, true);

  return {
    context,
    mixer,
    setAwake(awake) {
      if (awake === isAwake) return;
      isAwake = awake;
      clearTimeout(sleepTimer);
      glide(mixer.master, awake ? 1 : 0, FADE_SECONDS);
      if (awake) context.resume().catch(staySilent);
      else sleepTimer = setTimeout(() => void context.suspend().catch(staySilent), SLEEP_DELAY_MS);
    },
  };
}
