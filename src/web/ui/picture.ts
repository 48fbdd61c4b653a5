// Draws a result as a picture to share, in the colours that the app has now.

export const PICTURE = { width: 1200, height: 630, margin: 55 };

export type Line = readonly [text: string, size: number, token: string, spaceAbove: number];

/** A canvas cannot read a custom property, or `light-dark()`; an element can. */
export function colourOf(token: string, className = ''): string {
  const probe = Object.assign(document.createElement('i'), { className, hidden: true });
  probe.style.color = `var(${token}, #fff)`;
  document.body.append(probe);
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

export function fontOf(size: number): string {
  return `850 ${size}px ${getComputedStyle(document.body).fontFamily}`;
}

/** Sizes the canvas, and fills it with the page's colour. */
export function beginPicture(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const { width, height } = PICTURE;
  const pen = Object.assign(canvas, { width, height }).getContext('2d')!;
  pen.fillStyle = colourOf('--page');
  pen.fillRect(0, 0, width, height);
  return pen;
}

/** Centres the lines in what is right of `left`. One that is too long gets smaller type. */
export function drawLines(pen: CanvasRenderingContext2D, lines: readonly Line[], left = 0): void {
  const { width, height, margin } = PICTURE;
  const room = width - left - margin * 2;
  let top = (height - lines.reduce((sum, [, size, , above]) => sum + size + above, 0)) / 2;
  pen.textAlign = 'center';
  pen.textBaseline = 'top';
  for (const [text, size, token, above] of lines) {
    pen.font = fontOf(size);
    pen.font = fontOf(Math.floor(size * Math.min(1, room / pen.measureText(text).width)));
    pen.fillStyle = colourOf(token);
    pen.fillText(text, (width + left) / 2, top + above);
    top += above + size;
  }
}
