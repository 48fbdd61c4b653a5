// The lab's full game, stored as a game record so that it outlives a reload and tabs agree on it.
import { computed } from '@preact/signals';
import { unwrap } from '../../../core/result.js';
import { JAVA_COURSE_SEED } from '../../../lab/board.js';
import { LAB_GAME } from '../../../lab/saved-game.js';
import type { Timeline2048 } from '../../../games/2048/rules/game.js';
import { STANDARD_SIZE } from '../../../games/2048/rules/grid.js';
import { record2048, replay2048 } from '../../../games/2048/rules/record.js';
import { device } from '../../platform/storage/device.js';

interface LabGame {
  readonly seed: string;
  readonly timeline: Timeline2048;
}

const saved = device.value(LAB_GAME, record2048(STANDARD_SIZE, String(JAVA_COURSE_SEED)));

/** The game that this tab saved last, which needs no replay. */
let latest: LabGame | undefined;

export const game = computed((): LabGame => {
  const { seed = '', moves } = saved.value;
  if (latest?.seed === seed && latest.timeline.moves === moves) return latest;
  return { seed, timeline: unwrap(replay2048(saved.value)) };
});

export function saveGame(next: LabGame): void {
  latest = next;
  saved.update({ seed: next.seed, moves: next.timeline.moves });
}
