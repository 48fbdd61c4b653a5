// A first game teaches each thing once, when it happens.
import { expect, test } from 'vitest';
import { gridOf } from '../../../../testing/saves.js';
import { unwrap } from '../../../core/result.js';
import { advance } from '../../../core/timeline.js';
import { GAME_2048, type Timeline2048 } from '../rules/game.js';
import { record2048, replay2048 } from '../rules/record.js';
import { tipFor, TOPICS_TAUGHT, type TipTopic } from './tips.js';

const tiltedLeft = (grid: string): Timeline2048 =>
  unwrap(replay2048({ ...record2048(3, '1'), start: { grid: gridOf(grid) }, moves: 'L' }));

test.each(['1', '2', '3', '4', '5'])(
  'game %s teaches a tilt, a merge and the corner, once each',
  (seed) => {
    const known = new Set<TipTopic>();
    const taught: string[] = [];
    let timeline = unwrap(replay2048(record2048(4, seed)));
    while (!GAME_2048.isOver(timeline.state)) {
      const tip = tipFor(timeline, (topic) => known.has(topic));
      if (tip) {
        taught.push(tip.kind);
        for (const topic of TOPICS_TAUGHT[tip.kind]) known.add(topic);
        if ('at' in tip) expect(timeline.state.grid[tip.at.row]![tip.at.col]).toBe(tip.tile);
      }
      timeline = unwrap(advance(timeline, GAME_2048.legalMoves(timeline.state)[0]!));
    }
    expect(taught.join(' ')).toMatch(/^tilt (spawn )?merge (corner|inCorner)$/);
  },
);

test.each([
  ['16 16 0 / 0 0 0 / 0 0 0', 'inCorner'],
  ['0 0 0 / 16 16 0 / 0 0 0', 'corner'],
  ['16 16 0 / 64 0 0 / 0 0 0', undefined],
  ['128 128 0 / 0 0 0 / 0 0 0', undefined],
])('tilting %s left gives the tip %s', (grid, kind) => {
  expect(tipFor(tiltedLeft(grid), (topic) => topic !== 'corner')?.kind).toBe(kind);
});
