// What the faces share. Each is drawn from x = -50 to 50 and y = 0 to 100, so a half mirrors.
import type { ComponentChildren, VNode } from 'preact';

export const INK = '#33211a';
export const CREAM = '#fff6e6';

/** Draws its children, and their mirror image. */
export function Both({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

export function Stroke(props: { d: string; colour?: string; width?: number }): VNode {
  return (
    <path d={props.d} fill="none" stroke={props.colour ?? INK} stroke-width={props.width ?? 1.8} />
  );
}

/** A pair, `x` to each side, with the light on the same side of both. */
export function Eyes({ x, y, r = 4.2 }: { x: number; y: number; r?: number }): VNode {
  return (
    <>
      {[-x, x].map((at) => (
        <g key={at}>
          <ellipse cx={at} cy={y} rx={r} ry={r * 1.12} fill={INK} />
          <circle cx={at - r * 0.3} cy={y - r * 0.4} r={r * 0.36} fill="#fff" />
        </g>
      ))}
    </>
  );
}

export function Cheeks({ x, y }: { x: number; y: number }): VNode {
  return (
    <Both>
      <ellipse cx={x} cy={y} rx="5.5" ry="3.6" fill="#f2635a" opacity="0.4" />
    </Both>
  );
}
