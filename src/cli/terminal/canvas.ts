// A picture made of character cells. Half blocks give each cell two square pixels, one above the other.
import { paint, type Style } from './style.js';

/** A rectangle in columns and lines. A filled one may start and end on half a line. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Corners clockwise from the top left, then the horizontal and the vertical stroke. */
const BORDERS = { light: '╭╮╯╰─│', double: '╔╗╝╚═║' };

interface Glyph extends Style {
  readonly character: string;
}

function glyphOfPixels(top?: number, bottom?: number): Glyph {
  if (top === bottom) return { character: ' ', bg: top };
  if (top === undefined) return { character: '▄', fg: bottom };
  return { character: '▀', fg: top, bg: bottom };
}

/** Coloured areas with single-width text on top. Whatever falls outside is dropped. */
export class Canvas {
  private readonly pixels: (number | undefined)[][];
  private readonly glyphs: (Glyph | undefined)[][];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = Array.from({ length: height * 2 }, () => []);
    this.glyphs = Array.from({ length: height }, () => []);
  }

  /** Colours a box, covering any text. `isRounded` leaves out its corner pixels. */
  fill({ x, y, width, height }: Box, colour: number, isRounded = false): void {
    const [top, bottom] = [y * 2, (y + height) * 2 - 1];
    for (let row = Math.max(0, top); row <= bottom && row < this.pixels.length; row++) {
      const inset = isRounded && (row === top || row === bottom) ? 1 : 0;
      for (let col = x + inset; col < x + width - inset; col++) {
        this.pixels[row]![col] = colour;
        this.glyphs[row >> 1]![col] = undefined;
      }
    }
  }

  /** Draws a box's border in line characters, for screens without colour. */
  outline({ x, y, width, height }: Box, border: keyof typeof BORDERS = 'light'): void {
    const [topLeft, topRight, bottomRight, bottomLeft, across, down] = BORDERS[border];
    const edge = across!.repeat(width - 2);
    this.write(x, y, topLeft + edge + topRight);
    this.write(x, y + height - 1, bottomLeft + edge + bottomRight);
    for (let line = y + 1; line < y + height - 1; line++) {
      this.write(x, line, down!);
      this.write(x + width - 1, line, down!);
    }
  }

  /** Writes text on whatever colour lies under it. */
  write(x: number, y: number, text: string, style: Style = {}): void {
    const line = this.glyphs[y];
    if (line) [...text].forEach((character, index) => (line[x + index] = { ...style, character }));
  }

  /** Writes text in the middle of a box's width. */
  label({ x, width }: Box, y: number, text: string, style: Style = {}): void {
    this.write(x + Math.ceil((width - text.length) / 2), y, text, style);
  }

  /** The picture as lines of styled text, each `width` wide. */
  lines(): string[] {
    return this.glyphs.map((glyphs, y) => {
      const runs: { style: Style; text: string }[] = [];
      for (let x = 0; x < this.width; x++) {
        const [top, bottom] = [this.pixels[y * 2]![x], this.pixels[y * 2 + 1]![x]];
        const glyph = glyphs[x] ? { ...glyphs[x]!, bg: top } : glyphOfPixels(top, bottom);
        const run = runs.at(-1);
        if (run && isAlike(run.style, glyph)) run.text += glyph.character;
        else runs.push({ style: glyph, text: glyph.character });
      }
      return runs.map(({ style, text }) => paint(text, style)).join('');
    });
  }
}

function isAlike(a: Style, b: Style): boolean {
  return a.fg === b.fg && a.bg === b.bg && a.bold === b.bold && a.dim === b.dim;
}
