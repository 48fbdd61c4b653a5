// The moves of a line as a strip to jump along, where there is room for it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as say from '../../../messages/compiled/analysis.js';
import type { Line } from '../../../coach/analysis/line.js';
import type { Chip } from './game.js';

/** A whole game may have thousands of moves, so only this many are drawn on each side. */
const CHIPS_AROUND = 60;

interface LineBarProps {
  line: Line<unknown>;
  chipOf: (index: number) => Chip;
  /** Stands in for the moves until there is one. */
  prompt: string;
  onGo: (at: number) => void;
}

export function LineBar({ line, chipOf, prompt, onGo }: LineBarProps): VNode {
  const { moves, at } = line;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = strip.current!;
    const chip = element.querySelector<HTMLElement>('[aria-current]');
    if (chip) element.scrollLeft = chip.offsetLeft - (element.clientWidth - chip.offsetWidth) / 2;
  }, [line]);
  const first = Math.max(0, at - CHIPS_AROUND);
  const chips = Array.from(
    { length: Math.min(moves.length, at + CHIPS_AROUND) - first + 1 },
    (_, offset) => {
      const index = first + offset;
      return { index, ...(index === 0 ? { face: say.start, name: say.start } : chipOf(index - 1)) };
    },
  );
  return (
    <div
      ref={strip}
      class="study-bar line-moves"
      role="group"
      aria-label={say.line}
      data-repeatable
    >
      {moves.length === 0 ? (
        <p class="muted small">{prompt}</p>
      ) : (
        chips.map(({ face, name, far, index }) => (
          <button
            key={index}
            type="button"
            class={far ? 'far' : ''}
            tabIndex={index === at ? 0 : -1}
            aria-label={index === 0 ? name : say.lineMove({ number: index, move: name })}
            aria-current={index === at ? 'step' : undefined}
            onClick={() => onGo(index)}
          >
            <span>{face}</span>
          </button>
        ))
      )}
    </div>
  );
}
