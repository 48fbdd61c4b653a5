// Plays the scenes of each new move. A move made meanwhile cuts the last one short.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import { tempo } from '../../app/appearance.js';
import { playSound } from '../../app/sound.js';
import { heapsAfter, scenesOf, type Heaps, type Scene } from './scenes.js';

function isNextMove(earlier: MancalaTimeline, later: MancalaTimeline): boolean {
  return (
    later.events.length > 0 &&
    later.start === earlier.start &&
    later.moves.slice(0, -1) === earlier.moves
  );
}

/** The scene to draw now. `onSettled` is called whenever the stones have come to rest. */
export function useScene(
  timeline: MancalaTimeline,
  onSettled?: (timeline: MancalaTimeline) => void,
): Scene {
  const [scene, setScene] = useState<Scene>(() => ({ heaps: heapsAfter(timeline), ms: 0 }));
  const last = useRef<{ timeline: MancalaTimeline; heaps: Heaps }>({
    timeline,
    heaps: scene.heaps,
  });
  const settled = useRef(onSettled);
  settled.current = onSettled;

  useLayoutEffect(() => {
    const scenes: Scene[] = isNextMove(last.current.timeline, timeline)
      ? scenesOf(last.current.heaps, timeline.events)
      : [{ heaps: heapsAfter(timeline), ms: 0 }];
    const rest = scenes.at(-1)!;
    last.current = { timeline, heaps: rest.heaps };
    // With animation off, a move is its result and the sound of its last event.
    const queue =
      tempo.peek() > 0
        ? scenes
        : [{ ...rest, sound: scenes.findLast(({ sound }) => sound)?.sound }];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const showNext = (): void => {
      const next = queue.shift()!;
      setScene(next);
      if (next.sound) playSound(next.sound);
      if (queue.length > 0) timer = setTimeout(showNext, next.ms * tempo.peek());
      else settled.current?.(timeline);
    };
    showNext();
    return () => clearTimeout(timer);
  }, [timeline.state]);

  return scene;
}
