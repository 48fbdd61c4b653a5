// Checks that every screen and dialog must pass: axe, target sizes and fit.
import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';

const MIN_TARGET = 44;
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Expects axe to report nothing about the page as it is; `only` names some of its rules. */
export async function expectNoAxeViolations(page: Page, only?: string[]): Promise<void> {
  // Loading axe takes longer than running it, so a page gets it only once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (runOnly) => {
    const loaded = (window as unknown as { axe: typeof axe }).axe;
    return (await loaded.run({ runOnly, resultTypes: ['violations'] })).violations;
  }, only ?? TAGS);
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
  ).toEqual([]);
}

function measure(minTarget: number): { small: string[]; overflowX: number; overflowY: number } {
  const scope = document.querySelector('dialog[open]:last-of-type') ?? document;
  const small = [
    ...scope.querySelectorAll('button, a[href], input, select, textarea, summary'),
  ].flatMap((element) => {
    const { width, height } = element.getBoundingClientRect();
    const isInSentence = getComputedStyle(element).display === 'inline';
    const isExempt = isInSentence || width <= 1 || !element.checkVisibility();
    return isExempt || Math.min(width, height) > minTarget - 0.5
      ? []
      : [`${width}×${height} ${element.outerHTML.slice(0, 140)}`];
  });
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  return { small, overflowX: scrollWidth - clientWidth, overflowY: scrollHeight - clientHeight };
}

/** Resizes the window, and waits for the layout to follow. */
export async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/**
 * Checks the page as it stands at all four sizes: 44 px targets, and no scrolling (sideways only, if
 * it `scrolls`). Then runs axe in light and dark, at phone and laptop size.
 */
export async function expectPolished(page: Page, { scrolls = false } = {}): Promise<void> {
  const original = page.viewportSize()!;
  await page.evaluate(() => document.fonts.ready);
  for (const [name, size] of Object.entries(WINDOW_SIZES)) {
    await resize(page, size);
    const found = await page.evaluate(measure, MIN_TARGET);
    expect(found, name).toEqual({
      small: [],
      overflowX: 0,
      overflowY: scrolls ? found.overflowY : 0,
    });
    if (name !== 'phone' && name !== 'laptop') continue;
    // The themes differ only in colour, so the other rules need to run in only one of them.
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectNoAxeViolations(page, COLOUR_RULES);
    await page.emulateMedia({ colorScheme: 'light' });
    await expectNoAxeViolations(page);
  }
  await resize(page, original);
}
