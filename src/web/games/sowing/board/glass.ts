// Paints the glass stones, once for each size, as small pictures to be copied onto the board.

/** For each kind of glass: where light gathers, its body, and its rim. */
const GLASS = [
  ['#b6fff0', '#1fb8a6', '#075c58'],
  ['#ffc4b4', '#ea4a3f', '#86130f'],
  ['#c5e4ff', '#3a86ea', '#133e8f'],
  ['#fff6c2', '#f6b92b', '#a35f05'],
  ['#f2d4ff', '#a765e0', '#522088'],
  ['#ffffff', '#e4ecec', '#8a9ea3'],
  ['#e2ffb8', '#6cbf3a', '#2a6612'],
] as const;

/** The side of a stone's picture, in stone radii: room for its shadow. */
export const PICTURE = 2.6;

/** Draws around the origin, with a radius of 10. */
function paintStone(
  pen: CanvasRenderingContext2D,
  [glow, body, rim]: (typeof GLASS)[number],
): void {
  const shadow = pen.createRadialGradient(0.6, 1.6, 0, 0.6, 1.6, 11.4);
  shadow.addColorStop(0.7, '#1a0a008c');
  shadow.addColorStop(1, '#1a0a0000');
  pen.fillStyle = shadow;
  pen.fillRect(-13, -13, 26, 26);

  const glass = pen.createRadialGradient(3.2, 5.6, 0, 1.2, 2, 12.4);
  glass.addColorStop(0, glow);
  glass.addColorStop(0.5, body);
  glass.addColorStop(1, rim);
  Object.assign(pen, { fillStyle: glass, strokeStyle: rim, lineWidth: 0.5 });
  pen.arc(0, 0, 10, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();

  Object.assign(pen, { fillStyle: '#ffffffd9', strokeStyle: '#fff6', lineWidth: 0.9 });
  pen.lineCap = 'round';
  pen.fill(new Path2D('M-6.19 -2.74A3.8 2.1-32 0 1 0.26 -6.76 3.8 2.1-32 0 1 -6.19 -2.74'));
  pen.stroke(new Path2D('M7.6 2.6A8 8 0 0 1 2 7.8'));
}

/** The picture of each stone by its number, `side` pixels wide. */
export function stonePictures(side: number): (stone: number) => HTMLCanvasElement {
  const pictures = GLASS.map((colours) => {
    const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const pen = picture.getContext('2d')!;
    pen.setTransform(side / 26, 0, 0, side / 26, side / 2, side / 2);
    paintStone(pen, colours);
    return picture;
  });
  return (stone) => pictures[(stone * 3) % GLASS.length]!;
}
