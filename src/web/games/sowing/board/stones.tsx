// The stones, on one canvas. As elements, each would cost the browser a layer at every frame.
import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Geometry } from './geometry.js';
import { stonePictures } from './glass.js';
import type { Scene } from './scenes.js';
import { StonePainter, type PiecePictures } from './stone-painter.js';

/** How long stones take to a position that no move led to, as after an undo. */
const RETURN_MS = 260;

/** What the pieces look like: glass, unless a game provides its own. */
export const Pieces = createContext<PiecePictures>(stonePictures);

/** Every stone of a scene, in place. A change of scene moves them. */
export function Stones({
  geometry,
  scene,
  tempo,
}: {
  geometry: Geometry;
  scene: Scene;
  tempo: number;
}): VNode {
  const pictures = useContext(Pieces);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<StonePainter>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    const own = (painter.current = new StonePainter(element, geometry, pictures));
    const fit = (): void =>
      own.resize(element.clientWidth * devicePixelRatio, element.clientHeight * devicePixelRatio);
    const observer = new ResizeObserver(fit);
    // Where it is known, this box changes too when the window moves to a finer screen.
    const knowsPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(element, { box: knowsPixels ? 'device-pixel-content-box' : 'content-box' });
    // A phone short of memory may wipe the canvas of a tab in the background.
    element.addEventListener('contextrestored', fit);
    return () => {
      observer.disconnect();
      own.stop();
    };
  }, []);
  useLayoutEffect(
    () => painter.current!.show(geometry, scene, (scene.ms || RETURN_MS) * tempo),
    [geometry, scene],
  );
  return <canvas ref={canvas} class="stones" aria-hidden="true" />;
}
