// What the faces share. Each is drawn from x = -50 to 50 and y = 0 to 100, so a half mirrors.
import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

export type Mood = 'glad' | 'upset';

/** The mood of the face that is being drawn, if it has one. */
export const FaceMood = createContext<Mood | undefined>(undefined);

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
  const mood = useContext(FaceMood);
  if (mood === 'glad')
    return (
      <Both>
        <Stroke d={`M${x - 4.5} ${y + 2}q4.5-8 9 0`} width={2.8} />
      </Both>
    );
  return (
    <>
      {mood === 'upset' && (
        <>
          <Both>
            <Stroke d={`M${x - 5} ${y - r - 6}q4 5 11 4.5`} width={2.2} />
          </Both>
          <path d={`M${x + 4} ${y + r}c7 9 3 12 0 12s-7-3 0-12Z`} fill="#58b9f5" stroke="#fff" />
        </>
      )}
      {[-x, x].map((at) => (
        <g key={at}>
          <ellipse cx={at} cy={y} rx={r} ry={r * 1.12} fill={INK} />
          <circle cx={at - r * 0.3} cy={y - r * 0.4} r={r * 0.36} fill="#fff" />
        </g>
      ))}
    </>
  );
}

/** The children are the face's own smile, which gives way to a frown at `y` when it is upset. */
export function Mouth({ y, children }: { y: number; children: ComponentChildren }): VNode {
  const isUpset = useContext(FaceMood) === 'upset';
  return isUpset ? <Stroke d={`M-7 ${y + 2}q7-7 14 0`} width={2.2} /> : <>{children}</>;
}

export function Cheeks({ x, y }: { x: number; y: number }): VNode {
  return (
    <Both>
      <ellipse cx={x} cy={y} rx="5.5" ry="3.6" fill="#f2635a" opacity="0.4" />
    </Both>
  );
}
