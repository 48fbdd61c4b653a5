// Draws the stones on a canvas, frame by frame, repainting only the patch in which some move.
import { flightsTo, isMoving, spotAt, type Flight } from './flights.js';
import { scatter, type Geometry } from './geometry.js';
import { PICTURE } from './glass.js';
import type { Scene } from './scenes.js';

/** How much larger a stone looks in the hand. */
const LIFT_GROWTH = 0.23;
/** Pictures are painted at the largest size that is drawn. */
const LARGEST = 1.3;
/** A frame is seen about this long after it is drawn. */
const FRAME_MS = 16;

/** The picture of each piece by its number, `side` pixels wide. */
export type PiecePictures = (side: number) => (piece: number) => HTMLCanvasElement;

interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export class StonePainter {
  private readonly pen: CanvasRenderingContext2D;
  private pictureOf?: (stone: number) => HTMLCanvasElement;
  /** Lowest first as they will lie, and as they are while some fly over the rest. */
  private flights: readonly Flight[] = [];
  private inTheAir: readonly Flight[] = [];
  private progress = 1;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private geometry: Geometry,
    private readonly pictures: PiecePictures,
  ) {
    this.pen = canvas.getContext('2d')!;
  }

  /** Gives the canvas this many pixels, and draws everything afresh. */
  resize(width: number, height: number): void {
    if (width === 0) return;
    Object.assign(this.canvas, { width, height });
    this.pictureOf = this.pictures(Math.ceil(this.side * LARGEST));
    this.paint();
  }

  /** Takes the stones from wherever they are to their places in `scene`. */
  show(geometry: Geometry, scene: Scene, ms: number): void {
    const earlier = this.flights;
    this.stop();
    this.geometry = geometry;
    this.flights = flightsTo(geometry, scene, earlier, this.progress);
    const moving = this.flights.filter(isMoving);
    this.inTheAir = [...this.flights.filter((flight) => !moving.includes(flight)), ...moving];
    this.progress = 0;
    if (this.flights.length !== earlier.length) this.paint();
    if (moving.length === 0) return;
    const began = performance.now() - FRAME_MS;
    const draw = (): void => {
      this.progress = Math.min(1, (performance.now() - began) / ms);
      this.paint(this.patchOf(moving));
      if (this.progress < 1) this.frame = requestAnimationFrame(draw);
    };
    this.frame = requestAnimationFrame(draw);
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  /** Pixels to one unit of the geometry. */
  private get scale(): number {
    return this.canvas.width / this.geometry.width;
  }

  private get side(): number {
    return this.geometry.stoneRadius * PICTURE * this.scale;
  }

  private patchOf(flights: readonly Flight[]): Patch {
    const { scale } = this;
    const reach = (this.side * LARGEST) / 2 + 1;
    const xs = flights.flatMap(({ from, to }) => [from.x, to.x]);
    const ys = flights.flatMap(({ from, to }) => [from.y, to.y]);
    return {
      left: Math.floor(Math.min(...xs) * scale - reach),
      top: Math.floor(Math.min(...ys) * scale - reach),
      right: Math.ceil(Math.max(...xs) * scale + reach),
      bottom: Math.ceil(Math.max(...ys) * scale + reach),
    };
  }

  private paint(patch?: Patch): void {
    const {
      left = 0,
      top = 0,
      right = this.canvas.width,
      bottom = this.canvas.height,
    } = patch ?? {};
    const { pen, pictureOf, scale, side } = this;
    if (!pictureOf) return;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    pen.clearRect(left, top, right - left, bottom - top);
    const lowestFirst = this.progress < 1 ? this.inTheAir : this.flights;
    for (const flight of lowestFirst) {
      const spot = spotAt(flight, this.progress);
      const size = side * (0.97 + scatter(flight.stone) * 0.07 + spot.lift * LIFT_GROWTH);
      const [x, y] = [spot.x * scale - size / 2, spot.y * scale - size / 2];
      if (x < right && x + size > left && y < bottom && y + size > top)
        pen.drawImage(pictureOf(flight.stone), x, y, size, size);
    }
    pen.restore();
  }
}
