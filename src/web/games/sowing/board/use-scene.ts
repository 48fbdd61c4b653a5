// Plays the scenes of each new move. A move made meanwhile cuts the last one short.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardState } from '../../../../games/sowing/kind.js';
import { heapsAfter, scenesOf, type Cue, type Scene } from './scenes.js';

export interface SceneProps {
  state: BoardState;
  tempo: number;
  onCue?: (cue: Cue) => void;
  /** Called when the stones have come to rest in this position. */
  onSettled?: () => void;
}

function isNextMove(earlier: BoardState, later: BoardState): boolean {
  return (
    later.movements.length > 0 &&
    later.start === earlier.start &&
    later.moves.slice(0, -1) === earlier.moves
  );
}

/** A state, and the scenes that lead to its position. */
interface Film {
  readonly state: BoardState;
  readonly scenes: readonly Scene[];
}

function filmOf(state: BoardState, last: Film | undefined, tempo: number): Film {
  if (!last || !isNextMove(last.state, state))
    return { state, scenes: [{ heaps: heapsAfter(state), ms: 0 }] };
  const scenes = scenesOf(last.scenes.at(-1)!.heaps, state.movements);
  if (tempo > 0) return { state, scenes };
  // With animation off, a move is its result and the cue of its last event.
  const cue = scenes.findLast((scene) => scene.cue)?.cue;
  return { state, scenes: [{ ...scenes.at(-1)!, cue }] };
}

export function useScene({ state, tempo, onCue, onSettled }: SceneProps): Scene {
  const last = useRef<Film | undefined>(undefined);
  const film = useMemo(() => (last.current = filmOf(state, last.current, tempo)), [state.position]);
  const [reached, setReached] = useState({ film, index: 0 });
  const index = reached.film === film ? reached.index : 0;
  const scene = film.scenes[index]!;

  useLayoutEffect(() => {
    if (scene.cue) onCue?.(scene.cue);
    if (index === film.scenes.length - 1) {
      onSettled?.();
      return undefined;
    }
    const timer = setTimeout(() => setReached({ film, index: index + 1 }), scene.ms * tempo);
    return () => clearTimeout(timer);
  }, [film, index]);

  return scene;
}
