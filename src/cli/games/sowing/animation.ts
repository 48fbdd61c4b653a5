// Shows a move of a sowing game, a stone at a time.
import type { Movement } from '../../../games/sowing/kind.js';

const STONE_MS = 150;
/** A long avalanche is sped up to fit. */
const LONGEST_MOVE_MS = 4000;
/** A capture or a sweep lingers for this many stones' time, so that it can be seen coming. */
const LINGER = 4;

export interface Frame {
  readonly holes: readonly number[];
  readonly lit: readonly number[];
  /** The stones lifted and not yet sown. */
  readonly inHand: number;
}

/** The frames that lead from the holes before a move to the holes after it, at an even pace. */
export function framesOf(before: readonly number[], movements: readonly Movement[]): Frame[] {
  const holes = [...before];
  const frames: Frame[] = [];
  let inHand = 0;
  const hold = (lit: readonly number[], beats = 1): void => {
    frames.push(...Array<Frame>(beats).fill({ holes: [...holes], lit, inHand }));
  };
  for (const movement of movements) {
    if (movement.type === 'lifted' || movement.type === 'sown') {
      const change = movement.type === 'lifted' ? -movement.count : 1;
      holes[movement.hole]! += change;
      inHand -= change;
      hold([movement.hole]);
    } else if (movement.type === 'noted') {
      hold(
        movement.holes.filter((hole) => holes[hole]! > 0),
        LINGER,
      );
    } else if (movement.type !== 'bonus') {
      const { from, to } = movement;
      hold(from, LINGER);
      for (const hole of from) {
        if (to !== null) holes[to]! += holes[hole]!;
        holes[hole] = 0;
      }
      hold(to === null ? [] : [to], LINGER / 2);
    }
  }
  return frames;
}

/** Plays one move's frames at a time, calling `onFrame` for each and once more at the end. */
export class SowingAnimation {
  private frames: Frame[] = [];
  private timer: NodeJS.Timeout | undefined;
  private waiting: (() => void)[] = [];

  constructor(private readonly onFrame: () => void) {}

  /** Undefined when the board is at rest. */
  get frame(): Frame | undefined {
    return this.frames[0];
  }

  /** Starts a move, cutting short any other. */
  play(frames: Frame[]): void {
    this.skip();
    this.frames = frames;
    this.timer = setInterval(
      () => {
        this.frames.shift();
        if (this.frames.length === 0) this.skip();
        else this.onFrame();
      },
      Math.min(STONE_MS, LONGEST_MOVE_MS / frames.length),
    );
  }

  skip(): void {
    clearInterval(this.timer);
    this.frames = [];
    for (const resolve of this.waiting.splice(0)) resolve();
    this.onFrame();
  }

  finished(): Promise<void> {
    return this.frame ? new Promise((resolve) => this.waiting.push(resolve)) : Promise.resolve();
  }
}
