// The whole terminal as a screen of lines, redrawn where they change, after a resize and after `fg`.
import { stripVTControlCharacters } from 'node:util';
import { holdRawMode } from './raw-mode.js';

const CSI = '\x1b[';
/** The alternate screen, no cursor, no wrapping. */
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const HAND_BACK = `${CSI}?7h${CSI}?25h${CSI}?1049l`;
const FRAME_MS = 16;

export interface Space {
  readonly width: number;
  readonly height: number;
  readonly hasColour: boolean;
}

/** Shows what `draw` returns, until `close`. */
export class Screen {
  /** Null when the terminal's content is unknown, and must all be drawn. */
  private shown: readonly string[] | null = null;
  private timer: NodeJS.Timeout | undefined;
  private drawnAt = -Infinity;
  private readonly release: () => void;

  constructor(private readonly draw: (space: Space) => string[]) {
    this.release = holdRawMode({
      enter: () => {
        process.stdout.write(TAKE_OVER);
        // A resize during a pause was signalled to the shell; this makes Node measure again.
        process.emit('SIGWINCH');
        this.drawAfresh();
      },
      leave: () => process.stdout.write(HAND_BACK),
    });
    process.stdout.on('resize', this.drawAfresh);
  }

  /** Redraws soon: at once after a rest, and at most once a frame. */
  refresh(): void {
    const wait = Math.max(0, this.drawnAt + FRAME_MS - performance.now());
    this.timer ??= setTimeout(() => this.flush(), wait);
  }

  close(): void {
    // The spent timer stays, so that no later `refresh` draws on the shell's screen.
    this.refresh();
    clearTimeout(this.timer);
    process.stdout.off('resize', this.drawAfresh);
    this.release();
  }

  private readonly drawAfresh = (): void => {
    this.shown = null;
    this.refresh();
  };

  private flush(): void {
    this.timer = undefined;
    this.drawnAt = performance.now();
    const hasColour = !process.env['NO_COLOR'];
    const [width, height] = [process.stdout.columns || 80, process.stdout.rows || 24];
    const drawn = this.draw({ width, height, hasColour }).slice(0, height);
    const lines = hasColour ? drawn : drawn.map((line) => stripVTControlCharacters(line));
    let output = this.shown ? '' : `${CSI}2J`;
    for (let row = 0; row < height; row++) {
      const line = lines[row] ?? '';
      if (line !== (this.shown?.[row] ?? '')) output += `${CSI}${row + 1};1H${CSI}2K${line}`;
    }
    this.shown = lines;
    if (output !== '') process.stdout.write(output);
  }
}
