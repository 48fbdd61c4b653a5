// Paces the computer's play of 2048, from watchable to flat out.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Engine2048 } from '../../../games/2048/engine/service.js';
import type { Session2048 } from '../../../games/2048/play/session.js';
import { paint, STYLES } from '../../terminal/style.js';
import type { App } from '../../screens/app.js';
import * as say from '../../../messages/compiled/terminal-2048.js';

/** In moves a second. */
const SPEEDS = [1, 3, 8, 30, 150, Infinity];
/** Faster than this, a slide would not end before the next began. */
const FASTEST_ANIMATED = 8;

export class Autoplayer {
  constructor(
    private readonly app: App,
    private readonly session: Session2048,
  ) {}

  /** True while moves come too fast to be animated. */
  get isRacing(): boolean {
    return this.session.autoplaying !== null && this.movesASecond > FASTEST_ANIMATED;
  }

  /** A gauge and its meaning, for the panel. */
  describeSpeed(): string[] {
    const gauge =
      paint('█ '.repeat(this.level), STYLES.good) +
      paint('░ '.repeat(SPEEDS.length - this.level), STYLES.faint);
    const { movesASecond } = this;
    return [gauge, movesASecond === Infinity ? say.flatOut : say.speed({ count: movesASecond })];
  }

  changeSpeed(step: 1 | -1): void {
    this.app.preferences.update({
      autoplaySpeed: Math.min(SPEEDS.length, Math.max(1, this.level + step)),
    });
  }

  /** Plays for someone who is watching, until the end or `stopAutoplay`. */
  watch(engine: Engine2048): Promise<void> {
    let due = performance.now();
    return this.session.autoplay(engine, () => {
      const now = performance.now();
      due = Math.max(now, due + 1000 / this.movesASecond);
      return due > now ? sleep(due - now) : nextTurn();
    });
  }

  /** Plays flat out for at most `moves`. A person at the terminal can stop it with Enter. */
  race(engine: Engine2048, moves: number): Promise<void> {
    let played = 0;
    return this.session.autoplay(engine, () => {
      const isInterrupted = process.stdin.isTTY && this.app.input.isWaiting;
      if (++played >= moves || isInterrupted) this.session.stopAutoplay();
      return nextTurn();
    });
  }

  private get level(): number {
    return Math.min(SPEEDS.length, this.app.preferences.value.autoplaySpeed);
  }

  private get movesASecond(): number {
    return SPEEDS[this.level - 1]!;
  }
}
