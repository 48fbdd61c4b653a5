// Finding the controls that a player can see, and checking that a tap reaches each.
import { expect, type JSHandle, type Page } from '@playwright/test';

interface Finder {
  /** Those that a player can see, by name. A dialog hides the rest. */
  controls(): [string, HTMLElement][];
  centreOf(control: HTMLElement): [number, number];
}

export function installFinder(page: Page): Promise<JSHandle<Finder>> {
  return page.evaluateHandle(() => ({
    controls(): [string, HTMLElement][] {
      // An ending takes no tap until it has arrived.
      const arrivals = document.querySelector('.ending')?.getAnimations({ subtree: true }) ?? [];
      for (const arrival of arrivals) arrival.finish();
      const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
      const all = scope.querySelectorAll<HTMLElement>(
        'a, button, input, select, textarea, summary',
      );
      return [...all]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => control.offsetWidth > 1)
        .map((control) => [
          control.ariaLabel ??
            ((control as HTMLInputElement).labels?.[0] ?? control).textContent.trim(),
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

/** Every control is the top element at its centre, and no field is under 16 px. */
export async function expectReachable(page: Page, title: string): Promise<void> {
  const finder = await installFinder(page);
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
  expect.soft(faults, title).toEqual([]);
}
