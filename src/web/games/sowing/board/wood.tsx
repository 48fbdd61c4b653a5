// The carved wooden board, in SVG.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ownerOf, pitHole, storeHole } from '../../../../games/sowing/board.js';
import { scatter, type Geometry, type Hollow } from './geometry.js';

const GRAIN_LINES = 84;
const GRAIN_POINTS = 28;
const CORNER = 74;
/** How much of the board's front edge shows. */
const THICKNESS = 9;
const INLAY = 10;

/** Lines along the board that drift together and part around two knots, as grain does. */
function grainOf({ width, height, upright }: Geometry): VNode[] {
  const [length, breadth] = upright ? [height, width] : [width, height];
  return Array.from({ length: GRAIN_LINES }, (_, line) => {
    const base = ((line + scatter(line) * 0.9) / GRAIN_LINES) * 1.1 - 0.05;
    const points = Array.from({ length: GRAIN_POINTS + 1 }, (_, point) => {
      const along = point / GRAIN_POINTS;
      const aroundKnot = (x: number, y: number): number =>
        Math.sign(base - y) *
        0.035 *
        Math.exp(-(((along - x) / 0.11) ** 2) - ((base - y) / 0.16) ** 2);
      const drift =
        0.016 * Math.sin(along * 5 + base * 4) + 0.006 * Math.sin(along * 13 + base * 9);
      const across = (base + drift + aroundKnot(0.26, 0.5) + aroundKnot(0.74, 0.08)) * breadth;
      const pair = [(along * length).toFixed(0), across.toFixed(1)];
      return (upright ? pair.reverse() : pair).join(',');
    });
    const isPale = scatter(line + 500) < 0.3;
    return (
      <polyline
        key={line}
        points={points.join(' ')}
        stroke={isPale ? '#ffe3b0' : '#4a2409'}
        stroke-width={(0.6 + scatter(line + 100) ** 3 * 5).toFixed(1)}
        stroke-opacity={(0.05 + scatter(line + 200) * 0.12).toFixed(2)}
      />
    );
  });
}

function Oval({
  hollow: { x, y, rx, ry },
  grow = 0,
  drop = 0,
  fill,
}: {
  hollow: Hollow;
  grow?: number;
  drop?: number;
  fill: string;
}): VNode {
  const [halfWidth, halfHeight] = [rx + grow, ry + grow];
  return (
    <rect
      x={x - halfWidth}
      y={y - halfHeight + drop}
      width={halfWidth * 2}
      height={halfHeight * 2}
      rx={Math.min(halfWidth, halfHeight)}
      fill={fill}
    />
  );
}

/** A band of colour around the near side's pits and store, which matches its name plate. */
function inlayOf({ hollows, near }: Geometry): VNode[] {
  const [first, last] = [hollows[pitHole(near, 1)]!, hollows[storeHole(near)]!];
  const sixth = hollows[pitHole(near, 6)]!;
  const [x, y] = [(first.x + sixth.x) / 2, (first.y + sixth.y) / 2];
  const row = { ...first, x, y, rx: x - first.x + first.rx, ry: y - first.y + first.ry };
  return [row, last].map(({ x, y, rx, ry }, index) => (
    <rect
      key={index}
      class="wood-inlay"
      x={x - rx - INLAY}
      y={y - ry - INLAY}
      width={(rx + INLAY) * 2}
      height={(ry + INLAY) * 2}
      rx={Math.min(first.rx, first.ry) + INLAY}
    />
  ));
}

/** The board with no stones. It uses no filters, which are slow to paint on phones. */
export function Wood({ geometry, inlaid }: { geometry: Geometry; inlaid?: boolean }): VNode {
  const { width, height, hollows } = geometry;
  const id = useId();
  const paint = (name: string): string => `url(#${id}-${name})`;
  const top = { width, height: height - THICKNESS, rx: CORNER };
  return (
    <svg class="wood" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <defs>
        <linearGradient id={`${id}-plank`} x2="0.35" y2="1">
          <stop class="wood-light" />
          <stop class="wood-middle" offset="0.55" />
          <stop class="wood-dark" offset="1" />
        </linearGradient>
        <linearGradient id={`${id}-edge`} x2="0" y2="1">
          <stop stop-color="#fff0cf" stop-opacity="0.7" />
          <stop offset="0.5" stop-color="#fff0cf" stop-opacity="0.1" />
          <stop offset="1" stop-color="#fff0cf" stop-opacity="0.25" />
        </linearGradient>
        <linearGradient id={`${id}-lip`} x2="0" y2="1">
          <stop stop-color="#3a1a05" stop-opacity="0.35" />
          <stop offset="0.6" stop-color="#ffe6b8" stop-opacity="0.1" />
          <stop offset="1" stop-color="#ffe6b8" stop-opacity="0.65" />
        </linearGradient>
        <linearGradient id={`${id}-bowl`} x2="0" y2="1">
          <stop stop-color="#241002" stop-opacity="0.88" />
          <stop offset="1" stop-color="#3d1c06" stop-opacity="0.58" />
        </linearGradient>
        <clipPath id={`${id}-top`}>
          <rect {...top} />
        </clipPath>
      </defs>
      <rect class="wood-side" width={width} height={height} rx={CORNER} />
      <rect {...top} fill={paint('plank')} />
      <g clip-path={paint('top')} fill="none" stroke-linejoin="round">
        {grainOf(geometry)}
        <rect {...top} stroke={paint('edge')} stroke-width="7" />
      </g>
      {inlaid && inlayOf(geometry)}
      {hollows.map((hollow, hole) => (
        <g key={hole}>
          {inlaid && ownerOf(hole) === geometry.near && (
            <Oval hollow={hollow} fill="var(--pit-floor, #bd8347)" />
          )}
          <Oval hollow={hollow} grow={3} fill={paint('lip')} />
          <Oval hollow={hollow} fill={paint('bowl')} />
          {/* Faint layers, each smaller and lower, round the bowl out toward its lit floor. */}
          {[3, 5, 7, 9, 11, 13, 16, 19, 22, 26].map((inset) => (
            <Oval key={inset} hollow={hollow} grow={-inset} drop={inset * 0.4} fill="#d08e4a0b" />
          ))}
        </g>
      ))}
    </svg>
  );
}
