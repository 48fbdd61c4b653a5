// Plays the scenes of each new move. A move made meanwhile cuts the last one short.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { heapsAfter, scenesOf, type Cue, type Scene } from './scenes.js';

export interface SceneProps {
  timeline: MancalaTimeline;
  tempo: number;
  onCue?: (cue: Cue) => void;
  /** Called when the stones have come to rest in this timeline's position. */
  onSettled?: (timeline: MancalaTimeline) => void;
}

function isNextMove(earlier: MancalaTimeline, later: MancalaTimeline): boolean {
  return (
    later.events.length > 0 &&
    later.start === earlier.start &&
    later.moves.slice(0, -1) === earlier.moves
  );
}

/** A timeline, and the scenes that lead to its position. */
interface Film {
  readonly timeline: MancalaTimeline;
  readonly scenes: readonly Scene[];
}

function filmOf(timeline: MancalaTimeline, last: Film | undefined, tempo: number): Film {
  if (!last || !isNextMove(last.timeline, timeline))
    return { timeline, scenes: [{ heaps: heapsAfter(timeline), ms: 0 }] };
  const scenes = scenesOf(last.scenes.at(-1)!.heaps, timeline.events);
  if (tempo > 0) return { timeline, scenes };
  // With animation off, a move is its result and the cue of its last event.
  const cue = scenes.findLast((scene) => scene.cue)?.cue;
  return { timeline, scenes: [{ ...scenes.at(-1)!, cue }] };
}

export function useScene({ timeline, tempo, onCue, onSettled }: SceneProps): Scene {
  const last = useRef<Film | undefined>(undefined);
  const film = useMemo(
    () => (last.current = filmOf(timeline, last.current, tempo)),
    [timeline.state],
  );
  const [reached, setReached] = useState({ film, index: 0 });
  const index = reached.film === film ? reached.index : 0;
  const scene = film.scenes[index]!;

  useLayoutEffect(() => {
    if (scene.cue) onCue?.(scene.cue);
    if (index === film.scenes.length - 1) {
      onSettled?.(film.timeline);
      return undefined;
    }
    const timer = setTimeout(() => setReached({ film, index: index + 1 }), scene.ms * tempo);
    return () => clearTimeout(timer);
  }, [film, index]);

  return scene;
}
