// Hands a performance to the synthesiser a few notes at a time, just ahead of the clock.
import type { Passage } from '../music/perform.js';
import { playNote } from './voice.js';

/** How far ahead notes are scheduled, in seconds. The page may stall this long unheard. */
const LOOK_AHEAD = 1.2;

/** How often to call a sequencer, in seconds. */
export const TICK_SECONDS = 0.25;

/** A function to call every tick, which plays passages into `output` from the time `start` on. */
export function createSequencer(
  output: AudioNode,
  passages: Iterator<Passage, never>,
  start: number,
): () => void {
  let passage = passages.next().value;
  let origin = start;
  let index = 0;
  return () => {
    const now = output.context.currentTime;
    for (;;) {
      const note = passage.notes[index];
      if (!note) {
        origin += passage.seconds;
        passage = passages.next().value;
        index = 0;
        continue;
      }
      if (origin + note.time > now + LOOK_AHEAD) return;
      // After a long stall, the notes that were missed stay unplayed instead of sounding at once.
      if (origin + note.time >= now) playNote(output, note, origin);
      index++;
    }
  };
}
