// Colour and measuring for text on a terminal. Colours are indexes of the 256-colour palette.
import { stripVTControlCharacters } from 'node:util';
import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export interface Style {
  readonly fg?: number | undefined;
  readonly bg?: number | undefined;
  readonly bold?: boolean | undefined;
  readonly dim?: boolean;
}

/** Styles of text outside the boards; the colours are mid tones, for light and dark terminals. */
export const STYLES = {
  plain: {},
  strong: { bold: true },
  faint: { dim: true },
  accent: { fg: 172, bold: true },
  good: { fg: 36, bold: true },
  warning: { fg: 167, bold: true },
} as const satisfies Record<string, Style>;

/** The text in a style. A screen without colour strips it again. */
export function paint(text: string, { fg, bg, bold, dim }: Style): string {
  const codes = [bold && '1', dim && '2', fg && `38;5;${fg}`, bg && `48;5;${bg}`].filter(Boolean);
  return codes.length === 0 ? text : `\x1b[${codes.join(';')}m${text}\x1b[0m`;
}

export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text);
  // Measuring by grapheme is slow, and boards are made of nothing but these.
  return /^[ -~\u00b7\u00d7\u2019\u2190-\u2193\u2500-\u259f\u25cf]*$/.test(bare)
    ? bare.length
    : stringWidth(bare);
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** The lines as one block in the middle of `width`. */
export function centred(lines: readonly string[], width: number): string[] {
  const margin = Math.floor((width - Math.max(0, ...lines.map(widthOf))) / 2);
  return lines.map((line) => ' '.repeat(Math.max(0, margin)) + line);
}

/** Unstyled text, cut with an ellipsis at one end if it is wider than `width`. */
export function clipped(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  return cliTruncate(text, width, { position: keep === 'start' ? 'end' : 'start' });
}

/** Packs pieces into lines of at most `width`, with `gap` between neighbours. */
export function packed(pieces: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.length > 0 ? lines.at(-1)! + gap + piece : undefined;
    if (longer !== undefined && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** Unstyled text in lines of at most `width`, broken between words unless one is too long. */
export function wrapped(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split('\n');
}
