// Plays the games' pieces live, and cross-fades from one to another.
import type { GameName } from '../../core/game.js';
import { type Performance, perform, PIECES } from './music/perform.js';
import { glide } from './synth/mixer.js';
import { createSequencer, TICK_SECONDS } from './synth/sequencer.js';

const CROSS_FADE_SECONDS = 1;
const LEAD_IN_SECONDS = 2 * TICK_SECONDS;

// Coming back to a game goes on with its next passage, so that the opening is not heard too often.
const performances: Partial<Record<GameName, Performance>> = {};

export interface Music {
  readonly game: GameName;
  /** Schedules nothing more, and fades out what is sounding. */
  stop(): void;
}

/** Fades a game's piece in. It stands still whenever the context's clock does. */
export function startMusic(output: AudioNode, game: GameName): Music {
  const { context } = output;
  const fader = new GainNode(context, { gain: 0 });
  fader.connect(output);
  glide(fader, 1, CROSS_FADE_SECONDS);

  let tick: (() => void) | undefined;
  const timer = setInterval(() => {
    if (tick) return tick();
    // The first tick only composes, which spreads the work of starting over several tasks.
    const passages = (performances[game] ??= perform(PIECES[game], Math.random()));
    tick = createSequencer(fader, passages, context.currentTime + LEAD_IN_SECONDS);
  }, TICK_SECONDS * 1000);

  return {
    game,
    stop() {
      clearInterval(timer);
      glide(fader, 0, CROSS_FADE_SECONDS);
      setTimeout(() => fader.disconnect(), 3 * CROSS_FADE_SECONDS * 1000);
    },
  };
}
