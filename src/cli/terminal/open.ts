// Opening the terminal for play: as a full screen, or as plain lines.
import { Input } from './input.js';
import { PlainUi } from './plain-ui.js';
import { isInteractive } from './raw-mode.js';
import { ScreenUi } from './screen-ui.js';
import type { Ui } from './ui.js';

/** Runs `play`, and gives the terminal back however that ends. A pipe always gets plain lines. */
export async function withTerminal<T>(
  plain: boolean | undefined,
  play: (ui: Ui, input: Input) => Promise<T>,
): Promise<T> {
  const input = new Input();
  const ui = isInteractive() && !plain ? new ScreenUi(input) : new PlainUi(input);
  try {
    return await play(ui, input);
  } finally {
    ui.close();
    input.close();
  }
}
