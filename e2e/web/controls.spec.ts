// Every control of every scene: a tap reaches it, and a second tap reaches nothing.
import type { Page } from '@playwright/test';
import { ROUTES } from '../../src/web/app/routes.js';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { expect, test } from '../support/browser-test.js';
import { resize } from '../support/page-checks.js';
import { enter, openForScenes, SCENES, type Scene } from '../support/scenes.js';

/** These leave the page, which the next scene needs. */
const NOT_TAPPED = ['Full screen', 'Back up', 'Export', 'Save record'];

function titleOf({ route, shows }: Scene): string {
  return `${route.slice(0, 24)} with "${shows}"`;
}

/** Gives the page `controls`: those that a player can see, by name. A card or dialog hides the rest. */
function installFinder(page: Page) {
  return page.evaluateHandle(() => ({
    controls(): [string, HTMLElement][] {
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const all = scope.querySelectorAll<HTMLElement>(
        'a, button, input, select, textarea, summary',
      );
      return [...all]
        .filter((control) => control.checkVisibility() && control.offsetWidth > 1)
        .filter((control) => !(control.matches('.hole') && document.querySelector('.ending')))
        .map((control) => [
          control.ariaLabel ?? (control.closest('label') ?? control).textContent.trim(),
          control,
        ]);
    },
    centreOf(control: HTMLElement): [number, number] {
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  }));
}

test('every control is the top element at its centre, and no field is under 16 px', async ({
  context,
  page,
  server,
}) => {
  const paths = new Set(SCENES.map(({ route }) => /^#([^?]*)/.exec(route)![1]));
  expect(paths).toEqual(new Set(Object.keys(ROUTES)));
  await openForScenes(context, page, server);
  const finder = await installFinder(page);
  for (const scene of SCENES) {
    await enter(page, scene);
    for (const [name, size] of Object.entries(WINDOW_SIZES)) {
      await resize(page, size);
      const { count, faults } = await finder.evaluate((finder) => ({
        count: finder.controls().length,
        faults: finder.controls().flatMap(([name, control]) => {
          const top = document.elementFromPoint(...finder.centreOf(control));
          if (!control.contains(top)) return [`${name} is under ${top?.outerHTML.slice(0, 80)}`];
          const isField = control.matches('[type=text], select, textarea');
          const isSmall = parseFloat(getComputedStyle(control).fontSize) < 16;
          return isField && isSmall ? [`${name} is small`] : [];
        }),
      }));
      expect(count).toBeGreaterThan(0);
      expect.soft(faults, `${titleOf(scene)}, ${name}`).toEqual([]);
    }
  }
});

for (const device of ['phone', 'laptop'] as const) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport: WINDOW_SIZES[device], hasTouch: device === 'phone' });

    test('two taps on any button press one thing', async ({ context, page, server }) => {
      await openForScenes(context, page, server);
      page.on('filechooser', () => {});
      const finder = await installFinder(page);
      const pressed = await page.evaluateHandle(() => {
        const targets: Element[] = [];
        addEventListener(
          'click',
          (event) => event.detail > 0 && targets.push(event.target as Element),
          true,
        );
        return targets;
      });
      const tap = (x: number, y: number) =>
        device === 'phone' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
      const headerButtons = new Set<string>();

      for (const scene of SCENES) {
        await enter(page, scene);
        const buttons = await finder.evaluate((finder) =>
          finder
            .controls()
            .filter(([, control]) => control.matches('a, button, summary'))
            .filter(([, control]) => !control.closest('[data-repeatable], [aria-disabled]'))
            .filter(([, control]) => !control.matches('.hole:not(.playable), .playable ~ .hole'))
            .map(([name, control]) => ({ name, isInHeader: !!control.closest('header') })),
        );
        for (const { name, isInHeader } of buttons) {
          if (NOT_TAPPED.includes(name) || (isInHeader && headerButtons.has(name))) continue;
          if (isInHeader) headerButtons.add(name);
          await enter(page, scene);
          const found = await page.waitForFunction(
            ([finder, name]) => {
              const control = finder.controls().find(([other]) => other === name)?.[1];
              const centre = control && finder.centreOf(control);
              return centre && control.contains(document.elementFromPoint(...centre)) && centre;
            },
            [finder, name] as const,
            { timeout: 20_000 },
          );
          const [x, y] = (await found.jsonValue()) as [number, number];
          await tap(x, y);
          await tap(x, y);
          const count = await pressed.evaluate(
            (targets) =>
              targets.splice(0).filter((target) => !target.matches('.tap-shield')).length,
          );
          expect.soft(count, `${name} in ${titleOf(scene)}`).toBe(1);
        }
      }
    });
  });
}
