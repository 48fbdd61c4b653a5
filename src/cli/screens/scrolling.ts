// Moving through a page that is longer than the screen.
import { command } from '../terminal/ui.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

export const SCROLL_COMMANDS = [
  { name: 'up', keys: ['up'], legend: ['↑↓', legends.scroll] },
  command('down', 'down', ''),
  command('previous', 'pageup', ''),
  command('more', 'pagedown', ''),
  command('first', 'home', ''),
  command('last', 'end', ''),
] as const;

/** Where a window of `height` lines starts after a scroll command, over `count` lines. */
export function scrolled(top: number, name: string | null, height: number, count: number): number {
  const steps: Record<string, number> = {
    up: -1,
    down: 1,
    previous: -height,
    more: height,
    first: -count,
    last: count,
  };
  return Math.max(0, Math.min(top + (steps[name ?? ''] ?? 0), count - height));
}
