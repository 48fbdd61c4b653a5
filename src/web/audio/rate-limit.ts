// Decides which sounds to drop when they come faster than an ear can enjoy them.
import type { Sound } from './music/sounds.js';

interface Limit {
  /** The shortest time between two sounds, in seconds. */
  readonly gap: number;
  /** The time between two sounds once a burst is used up. */
  readonly sustainedGap: number;
  readonly burst: number;
}

const STONES: Limit = { gap: 0.04, sustainedGap: 0.1, burst: 24 };
const TILES: Limit = { gap: 0.06, sustainedGap: 0.2, burst: 10 };
const SIGNAL: Limit = { gap: 0.25, sustainedGap: 0.5, burst: 3 };
const ENDING: Limit = { gap: 1.5, sustainedGap: 1.5, burst: 1 };

const LIMITS: Record<Sound['type'], Limit> = {
  sow: STONES,
  slide: TILES,
  merge: TILES,
  steal: SIGNAL,
  bonus: SIGNAL,
  sweep: SIGNAL,
  invalid: SIGNAL,
  win: ENDING,
  end: ENDING,
};

/** A function that says whether a sound of a type may start at a time, and counts it if so. */
export function createRateLimit(): (type: Sound['type'], now: number) => boolean {
  const played = new Map<Sound['type'], { time: number; credit: number }>();
  return (type, now) => {
    const { gap, sustainedGap, burst } = LIMITS[type];
    // One move can both win and end a game, and the two tunes would talk over each other.
    const channel = type === 'end' ? 'win' : type;
    const last = played.get(channel) ?? { time: -Infinity, credit: burst };
    const credit = Math.min(burst, last.credit + (now - last.time) / sustainedGap);
    if (now - last.time < gap || credit < 1) return false;
    played.set(channel, { time: now, credit: credit - 1 });
    return true;
  };
}
