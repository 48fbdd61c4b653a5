// The glass stones. Each is a small SVG of its own, so that the browser can move it without repainting.
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { placeInHand, restingPlace, scatter, type Geometry, type Point } from './geometry.js';
import type { Scene } from './scenes.js';

/** For each kind of glass: where light gathers, its body, and its rim. */
const GLASS = [
  ['#b6fff0', '#1fb8a6', '#075c58'],
  ['#ffc4b4', '#ea4a3f', '#86130f'],
  ['#c5e4ff', '#3a86ea', '#133e8f'],
  ['#fff6c2', '#f6b92b', '#a35f05'],
  ['#f2d4ff', '#a765e0', '#522088'],
  ['#ffffff', '#e4ecec', '#8a9ea3'],
  ['#e2ffb8', '#6cbf3a', '#2a6612'],
] as const;

/** The side of a stone's picture, in stone radii: room for its shadow. */
const PICTURE = 2.6;

/** No shape has an opacity or a transform: the browser would sort each into a layer at every frame. */
function mouldsOf(id: string): VNode {
  return (
    <svg class="stone-moulds">
      <defs>
        <radialGradient id={`${id}-shadow`}>
          <stop offset="0.7" stop-color="#1a0a00" stop-opacity="0.55" />
          <stop offset="1" stop-color="#1a0a00" stop-opacity="0" />
        </radialGradient>
        {GLASS.map(([glow, body, rim], kind) => (
          <g key={kind} id={`${id}-${kind}`}>
            <radialGradient
              id={`${id}-glass-${kind}`}
              cx="0.56"
              cy="0.6"
              r="0.62"
              fx="0.66"
              fy="0.78"
            >
              <stop stop-color={glow} />
              <stop offset="0.5" stop-color={body} />
              <stop offset="1" stop-color={rim} />
            </radialGradient>
            <circle cx="0.6" cy="1.6" r="11.4" fill={`url(#${id}-shadow)`} />
            <circle r="10" fill={`url(#${id}-glass-${kind})`} stroke={rim} stroke-width="0.5" />
            <path
              d="M-6.19 -2.74A3.8 2.1-32 0 1 0.26 -6.76 3.8 2.1-32 0 1 -6.19 -2.74"
              fill="#ffffffd9"
            />
            <path
              d="M7.6 2.6A8 8 0 0 1 2 7.8"
              fill="none"
              stroke="#fff6"
              stroke-width="0.9"
              stroke-linecap="round"
            />
          </g>
        ))}
      </defs>
    </svg>
  );
}

/** Every stone of a scene, in place. A change of scene moves them. */
export function Stones({ geometry, scene }: { geometry: Geometry; scene: Scene }): VNode {
  const id = useId();
  const moulds = useMemo(() => mouldsOf(id), []);
  // A stone that stays put keeps its node, which spares comparing it at every step of a move.
  const drawn = useMemo(() => new Map<number, { place: string; node: VNode }>(), [geometry]);
  const { heaps, hand } = scene;
  // Not a percentage of the stone's own width, which WebKit rounds.
  const length = (units: number): string => `${(units / geometry.width) * 100}cqw`;
  const side = geometry.stoneRadius * PICTURE;
  // By number, because moving an element in the page would cancel its transition.
  const stones: VNode[] = [];
  const draw = (stone: number, { x, y }: Point, height: number, isHeld: boolean): void => {
    const place = `${x} ${y} ${height}`;
    if (drawn.get(stone)?.place !== place) {
      const style = {
        width: length(side),
        zIndex: height,
        transform: `translate(${length(x)}, ${length(y)}) translate(-50%, -50%) scale(${(isHeld ? 1.2 : 0.97) + scatter(stone) * 0.07})`,
        transitionDuration: `calc(${scene.ms || 260}ms * var(--tempo))`,
      };
      const node = (
        <div key={stone} class="stone" style={style}>
          <svg viewBox="-13 -13 26 26">
            <use href={`#${id}-${(stone * 3) % GLASS.length}`} />
          </svg>
        </div>
      );
      drawn.set(stone, { place, node });
    }
    stones[stone] = drawn.get(stone)!.node;
  };
  heaps.forEach((heap, hole) =>
    heap.forEach((stone, index) => draw(stone, restingPlace(geometry, hole, index), index, false)),
  );
  hand?.stones.forEach((stone, index) =>
    draw(stone, placeInHand(geometry, hand.above, index), 200 + index, true),
  );
  return (
    <div class="stones" aria-hidden="true">
      {moulds}
      {stones}
    </div>
  );
}
