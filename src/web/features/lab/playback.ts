// Walks through a trial's steps: by itself when the trial is new, or a step at a time on request.
import { useEffect, useState } from 'preact/hooks';
import { tempo } from '../../platform/appearance.js';
import type { TrialStep, Trial } from './trial.js';

/** How long a tile slides at normal speed: slower than in play, so that the eye can follow it. */
export const SLIDE_MS = 420;
const OPENING_PAUSE_MS = 350;
const READING_PAUSE_MS = 650;

/** How long a turn of the board takes at normal speed. */
export function turnMs(quarterTurns: number): number {
  return 300 + 350 * quarterTurns;
}

function showingMs(step: TrialStep | undefined): number {
  if (!step) return OPENING_PAUSE_MS;
  if (step.quarterTurns > 0) return turnMs(step.quarterTurns) + READING_PAUSE_MS;
  return (step.events.length > 0 ? SLIDE_MS : 0) + READING_PAUSE_MS;
}

export interface Playback {
  readonly done: number;
  readonly isPlaying: boolean;
  /** Changes whenever a step is shown, even the same one again. */
  readonly showing: number;
  /** Stops, and shows that many steps done. */
  readonly show: (done: number) => void;
  /** Pauses, goes on, or from the end starts again. */
  readonly toggle: () => void;
}

/** Plays each new trial from its start. With animation off, it shows the result at once. */
export function usePlayback(trial: Trial): Playback {
  const last = trial.steps.length;
  const opening = { trial, done: tempo.value > 0 ? 0 : last, isPlaying: tempo.value > 0 };
  const [state, setState] = useState({ ...opening, showing: 0 });
  const current = state.trial === trial ? state : { ...opening, showing: state.showing + 1 };
  const { done, isPlaying, showing } = current;
  const go = (to: number, plays: boolean): void =>
    setState({ trial, done: to, isPlaying: plays && to < last, showing: showing + 1 });

  useEffect(() => {
    if (!isPlaying) return undefined;
    // Asked to play with animation off, it still leaves time to read each step.
    const wait = showingMs(trial.steps[done - 1]) * (tempo.peek() || 1);
    const timer = setTimeout(() => go(done + 1, true), wait);
    return () => clearTimeout(timer);
  }, [trial, done, isPlaying]);

  return {
    done,
    isPlaying,
    showing,
    show: (to) => go(to, false),
    toggle: () =>
      isPlaying ? setState({ ...current, isPlaying: false }) : go(done < last ? done + 1 : 0, true),
  };
}
