// Plays the scenes of each new move. A move made meanwhile cuts the last one short.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { tempo } from '../../platform/appearance.js';
import { playSound } from '../../platform/sound.js';
import { heapsAfter, scenesOf, type Scene } from './scenes.js';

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

function filmOf(timeline: MancalaTimeline, last: Film | undefined): Film {
  if (!last || !isNextMove(last.timeline, timeline))
    return { timeline, scenes: [{ heaps: heapsAfter(timeline), ms: 0 }] };
  const scenes = scenesOf(last.scenes.at(-1)!.heaps, timeline.events);
  if (tempo.peek() > 0) return { timeline, scenes };
  // With animation off, a move is its result and the sound of its last event.
  const sound = scenes.findLast((scene) => scene.sound)?.sound;
  return { timeline, scenes: [{ ...scenes.at(-1)!, sound }] };
}

/** The scene to draw now. `onSettled` is called whenever the stones have come to rest. */
export function useScene(
  timeline: MancalaTimeline,
  onSettled?: (timeline: MancalaTimeline) => void,
): Scene {
  const last = useRef<Film | undefined>(undefined);
  const film = useMemo(() => (last.current = filmOf(timeline, last.current)), [timeline.state]);
  const [reached, setReached] = useState({ film, index: 0 });
  const index = reached.film === film ? reached.index : 0;
  const scene = film.scenes[index]!;

  useLayoutEffect(() => {
    if (scene.sound) playSound(scene.sound);
    if (index === film.scenes.length - 1) {
      onSettled?.(film.timeline);
      return undefined;
    }
    const timer = setTimeout(() => setReached({ film, index: index + 1 }), scene.ms * tempo.peek());
    return () => clearTimeout(timer);
  }, [film, index]);

  return scene;
}
