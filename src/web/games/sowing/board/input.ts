// Moving over the holes by key, playing by number, and telling a long press from a tap.
import { useRef, useState } from 'preact/hooks';
import { hasModifier } from '../../../ui/keys.js';
import type { Geometry } from './geometry.js';

const LONG_PRESS_MS = 400;
const HEADINGS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function isArrow({ key }: KeyboardEvent): boolean {
  return key in HEADINGS;
}

/** The pit that a number key asks for, by the key's position, so that AZERTY needs no Shift. */
export function pitOfKey(event: KeyboardEvent): number | undefined {
  const digit = /^[1-6]$/.exec(event.key)?.[0] ?? /^Digit([1-6])$/.exec(event.code)?.[1];
  return digit === undefined || hasModifier(event) || event.repeat ? undefined : Number(digit);
}

/** The hole that an arrow key leads to: the same one at the edge, and none for any other key. */
export function holeToward(
  { hollows }: Geometry,
  from: number,
  event: KeyboardEvent,
): number | undefined {
  const heading = HEADINGS[event.key];
  if (!heading || hasModifier(event)) return undefined;
  let best = { hole: from, distance: Infinity };
  hollows.forEach(({ x, y }, hole) => {
    const [dx, dy] = [x - hollows[from]!.x, y - hollows[from]!.y];
    const ahead = dx * heading[0] + dy * heading[1];
    const distance = ahead + 1.5 * Math.abs(dx * heading[1] + dy * heading[0]);
    if (ahead > 0 && distance < best.distance) best = { hole, distance };
  });
  return best.hole;
}

export interface LongPress {
  /** The hole that a finger has rested on. */
  readonly held: number | null;
  begin(hole: number, event: PointerEvent): void;
  end: () => void;
  /** True, once, for the click that ends a long press: it must not play the pit. */
  swallowsClick(event: MouseEvent): boolean;
}

export function useLongPress(): LongPress {
  const [held, setHeld] = useState<number | null>(null);
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; wasLong: boolean }>({
    wasLong: false,
  }).current;
  return {
    held,
    begin(hole, { pointerType }) {
      clearTimeout(press.timer);
      press.wasLong = false;
      if (pointerType === 'mouse') return;
      press.timer = setTimeout(() => {
        press.wasLong = true;
        setHeld(hole);
      }, LONG_PRESS_MS);
    },
    end() {
      clearTimeout(press.timer);
      setHeld(null);
    },
    swallowsClick({ detail }) {
      const swallows = press.wasLong && detail > 0;
      press.wasLong = false;
      return swallows;
    },
  };
}
