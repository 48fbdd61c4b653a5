// Sound play and a true risk on boards that the engine's own games seldom reach.
import { expect, test } from 'vitest';
import { gridOf } from '../../../../testing/saves.js';
import { networksOrNote } from '../node/files.js';
import { createAdvisor } from './advisor.js';
import { losesSoon } from './outlook/play-outs.js';
import { TILT_ORDER } from './packed-board.js';
import { quickRandom } from '../../../core/quick-random.js';
import { ranksOf, tiltRanks, type Ranks } from './rank-board.js';

const advisor = createAdvisor({ ...(await networksOrNote(3)), ...(await networksOrNote(4)) });
const PLAY_OUTS = 30;

/** The best tilt's risk as a hint states it, and as play-outs find it. */
function risksOn(rows: string) {
  const grid = gridOf(rows);
  const { best, risk, source } = advisor.advise(grid, { depth: 3 });
  expect(source).toBe('network');
  const tilted = ranksOf(grid);
  tiltRanks(ranksOf(grid), TILT_ORDER.indexOf(best!), tilted);
  const [random, choose] = [quickRandom(1), (ranks: Ranks) => advisor.choose(ranks, { depth: 2 })];
  const lost = Array.from({ length: PLAY_OUTS }, () => losesSoon(tilted, choose, random));
  return { stated: risk![best!]!, found: lost.filter(Boolean).length / PLAY_OUTS };
}

test.each([
  '1024 8 2 / 4 2 0 / 0 0 0',
  '2 1024 4 / 0 2 0 / 0 0 0',
  '0 0 2 / 0 4 16 / 2 8 2048',
  '4096 2 0 / 0 0 0 / 0 0 0',
])('the engine plays on safely beside a large tile, and says so: %s', (rows) => {
  const { stated, found } = risksOn(rows);
  expect(found).toBeLessThan(0.25);
  expect(stated).toBeLessThan(0.3);
});

test.each([
  '1024 512 256 / 2 4 64 / 0 0 2',
  '32768 16384 8192 4096 / 256 512 1024 2048 / 128 0 0 0 / 0 2 0 4',
])('a board with no room for what is to come is called all but lost: %s', (rows) => {
  const { stated, found } = risksOn(rows);
  expect(found).toBeGreaterThan(0.85);
  expect(stated).toBeGreaterThan(0.85);
});
