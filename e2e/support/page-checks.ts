// Checks that every screen and dialog must pass: axe, target sizes and fit.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';

const MIN_TARGET = 44;
const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Expects axe to report nothing about the page as it is. */
export async function expectNoAxeViolations(page: Page): Promise<void> {
  // The page has no frames, so axe need not open another page to gather their results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .withTags(RULES)
    .analyze();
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

async function resize(page: Page, size: { width: number; height: number }): Promise<void> {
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
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await expectNoAxeViolations(page);
    }
  }
  await resize(page, original);
}
