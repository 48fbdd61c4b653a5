// What the two boards draw: in a move's first frame, and once it is over.
import type { Page } from '@playwright/test';
import { gridOf, mancalaSave, save2048 } from '../../testing/saves.js';
import { expect, store, test } from '../support/browser-test.js';
import { gridShown, hole, open2048 } from '../support/game-pages.js';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

/** Presses a key, and reads the page just as the next frame is about to be painted. */
async function firstFrame<Seen>(page: Page, key: string, read: () => Seen): Promise<Seen> {
  return page.evaluate(`new Promise((done) => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '${key}', bubbles: true }));
    const observer = new ResizeObserver(() => (observer.disconnect(), done((${String(read)})())));
    observer.observe(document.body);
  })`);
}

/** For each cell, the tile that covers it exactly. */
function tilesSeen(): number[] {
  const tiles = [...document.querySelectorAll('.tile')];
  return Array.from(document.querySelectorAll('[role=gridcell]'), (cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    const covering = tiles.filter((tile) => {
      const box = tile.getBoundingClientRect();
      return Math.hypot(box.x - x, box.y - y, box.width - width) < 1;
    });
    return Number(covering.map((tile) => tile.textContent).join());
  });
}

test('tiles slide from the first frame, and come to rest on their cells', async ({ page }) => {
  const grid = gridOf('0 0 2 2 / 0 0 0 8 / 4 0 0 0 / 0 0 0 0');
  await store(page.context(), '2048', save2048({ start: { grid } }));
  await open2048(page);
  const slides = await firstFrame(page, 'ArrowLeft', () =>
    document.getAnimations().flatMap(({ effect }) => {
      const motion = effect as KeyframeEffect;
      const from = String(motion.getKeyframes()[0]!['transform']);
      return motion.target!.closest('.tile-layer') ? `${motion.target!.textContent} ${from}` : [];
    }),
  );
  expect(slides).toEqual([
    '2 translate(200%, 0%)',
    '2 translate(300%, 0%)',
    '8 translate(300%, 0%)',
  ]);
  for (const key of ['ArrowDown', 'ArrowRight', 'u', 'ArrowUp', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(tilesSeen)).toEqual((await gridShown(page)).flat());
});

function stonesPicture(): string {
  return document.querySelector<HTMLCanvasElement>('.stones')!.toDataURL();
}

/** For each hole, 1 if anything is drawn in it, and 0 if not. */
function filledHoles(): string {
  const canvas = document.querySelector<HTMLCanvasElement>('.stones')!;
  const board = canvas.getBoundingClientRect();
  return Array.from(document.querySelectorAll('.hole'), (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const { data } = canvas.getContext('2d')!.getImageData(x - board.x, y - board.y, width, height);
    return Number(data.some((value) => value > 0));
  }).join('');
}

test('stones lift in the first frame, and are drawn only in their holes', async ({ page }) => {
  const start = '3 0 0 1 0 0 0 / 0 0 0 0 4 1 0 s';
  await store(page.context(), 'mancala', mancalaSave({ start }));
  await page.goto('/#/mancala');
  await hole(page, 'Ada’s pit 1').waitFor();
  const filled = () => page.evaluate(filledHoles);
  await expect.poll(filled).toBe('10010000000110');
  const before = await page.evaluate(stonesPicture);
  const first = await firstFrame(page, '1', stonesPicture);
  expect(first === before).toBe(false);
  await expect.poll(filled).toBe('01110000000110');
});
