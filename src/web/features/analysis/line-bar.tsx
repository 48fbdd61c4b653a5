// The moves of a line as a strip to step along.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from '../../../coach/analysis/line.js';
import { Button } from '../../ui/button.js';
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
      return { index, ...(index === 0 ? { face: 'Start', name: 'Start' } : chipOf(index - 1)) };
    },
  );
  return (
    <div class="study-bar line-bar" role="group" aria-label="Line" data-repeatable>
      <Button icon="previous" iconOnly disabled={at === 0} onClick={() => onGo(at - 1)}>
        Back a move
      </Button>
      <div ref={strip} class="line-moves">
        {moves.length === 0 ? (
          <p class="muted small">{prompt}</p>
        ) : (
          chips.map(({ face, name, far, index }) => (
            <button
              key={index}
              type="button"
              class={far ? 'far' : ''}
              tabIndex={index === at ? 0 : -1}
              aria-label={index === 0 ? name : `Move ${index}: ${name}`}
              aria-current={index === at ? 'step' : undefined}
              onClick={() => onGo(index)}
            >
              <span>{face}</span>
            </button>
          ))
        )}
      </div>
      <Button icon="next" iconOnly disabled={at === moves.length} onClick={() => onGo(at + 1)}>
        Forward a move
      </Button>
    </div>
  );
}
