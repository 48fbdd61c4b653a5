// A page of text to read, such as help.
import { centred, padded, paint, STYLES, wrapped } from '../terminal/style.js';
import { command, type Page, type Ui } from '../terminal/ui.js';

const HEADING_WIDTH = 13;

/** A paragraph with a heading beside it. */
export interface Section {
  readonly title: string;
  readonly text: string;
}

/** The keys that move through a long page. */
export const SCROLL_COMMANDS = [
  { name: 'up', keys: ['up'], legend: ['↑↓', 'scroll'] },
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

/** Shows lines until any key but a scroll key is pressed. `layOut` may give more each time. */
export async function showLines(
  ui: Ui,
  title: string,
  layOut: (width: number) => string[],
): Promise<void> {
  let [top, height, count] = [0, 0, 0];
  const page: Page = {
    title: () => title,
    text: () => [],
    commands: () => [...(count > height ? SCROLL_COMMANDS : []), command('back', 'escape')],
    draw(space) {
      const lines = centred(layOut(space.width), space.width);
      [height, count] = [space.height, lines.length];
      top = scrolled(top, null, height, count);
      return lines.slice(top, top + height);
    },
  };
  ui.clear();
  for (;;) {
    const { name } = await ui.read(page);
    if (name === null || name === 'back') return;
    top = scrolled(top, name, height, count);
  }
}

/** Shows help until a key is pressed; in plain text, prints it. */
export async function showHelp(ui: Ui, title: string, sections: readonly Section[]): Promise<void> {
  if (ui.isPlain) {
    for (const section of sections) ui.tell(`${section.title}: ${section.text}`);
    return;
  }
  await showLines(ui, title, (width) =>
    sections.flatMap((section) =>
      wrapped(section.text, width - HEADING_WIDTH).map(
        (line, index) =>
          padded(index === 0 ? paint(section.title, STYLES.accent) : '', HEADING_WIDTH) + line,
      ),
    ),
  );
}
