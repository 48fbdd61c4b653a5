// A page of help: paragraphs with their headings beside them.
import type { Space } from '../terminal/screen.js';
import { centred, padded, paint, STYLES, wrapped } from '../terminal/style.js';
import { command, type Page, type Ui } from '../terminal/ui.js';
import { SCROLL_COMMANDS, scrolled } from './scrolling.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const HEADING_WIDTH = 12;

export interface Section {
  readonly title: string;
  readonly text: string;
}

function layOut(sections: readonly Section[], { width, height }: Space): string[] {
  const blocks = sections.map(({ title, text }) =>
    wrapped(text, width - HEADING_WIDTH).map(
      (line, index) => padded(index === 0 ? paint(title, STYLES.accent) : '', HEADING_WIDTH) + line,
    ),
  );
  const airy = blocks.flatMap((block) => ['', ...block]);
  return centred(airy.length <= height ? airy : blocks.flat(), width);
}

/** Shows help until any key but a scroll key is pressed; in plain text, prints it. */
export async function showHelp(ui: Ui, title: string, sections: readonly Section[]): Promise<void> {
  if (ui.isPlain) {
    for (const section of sections) ui.tell(`${section.title}: ${section.text}`);
    return;
  }
  let [top, height, count] = [0, 0, 0];
  const page: Page = {
    isTall: true,
    title: () => title,
    text: () => [],
    commands: () => [
      ...(count > height ? SCROLL_COMMANDS : []),
      command('back', 'escape', legends.back),
    ],
    draw(space) {
      const lines = layOut(sections, space);
      if (count > height !== lines.length > space.height) ui.refresh();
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
