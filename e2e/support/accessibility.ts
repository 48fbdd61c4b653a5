// Runs axe on whatever it has not yet seen in this run of the tests.
//
// Screens share most of their parts, and axe is slow. So each element on show is described by its
// markup and by its colours, and axe runs only where a description is new.
import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import type axe from 'axe-core';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

interface Survey {
  /** The page's outline, and each element's place, kind and state. */
  readonly markup: string[];
  /** The elements that hold text, each with all that its contrast depends on. */
  readonly texts: { element: Element; markup: string; colours: string }[];
}

/** In the page. A modal dialog hides the rest from axe, and so from this. */
function survey(): Survey {
  const found: Survey = { markup: [], texts: [] };
  const outline: string[] = [];
  const describe = (element: Element, style: CSSStyleDeclaration): string => {
    const attributes = [...element.attributes].map(({ name, value }) => {
      if (/^aria-(labelledby|describedby|controls)$|^for$/.test(name))
        return `${name}=${value.split(' ').every((id) => document.getElementById(id))}`;
      const isFreeText = !/^(class|role|type|tabindex|aria-(?!label|value).*)$/.test(name);
      return `${name}=${isFreeText ? value !== '' : value}`;
    });
    const { width, height } = element.getBoundingClientRect();
    const overflows =
      element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
    return JSON.stringify([
      element.localName,
      attributes,
      element.textContent.trim() !== '',
      (element as HTMLElement).tabIndex >= 0 && Math.min(width, height) < 24,
      /auto|scroll/.test(style.overflow) && overflows,
      style.display === 'none' || style.visibility,
    ]);
  };
  const layerOf = (element: Element, style: CSSStyleDeclaration): string =>
    [
      style.backgroundColor !== 'rgba(0, 0, 0, 0)' && style.backgroundColor,
      style.backgroundImage !== 'none' && style.backgroundImage,
      style.opacity !== '1' && style.opacity,
      // It may lie over something that is not its ancestor.
      style.position !== 'static' && `${element.localName}.${element.classList[0]}`,
      // Axe asks nothing of what is disabled, and more of a link.
      element.matches(':disabled, [aria-disabled=true], [inert]') && 'disabled',
      element.localName === 'a' && `link ${style.display} ${style.textDecorationLine}`,
    ]
      .map((part) => (part ? `${part};` : ''))
      .join('');
  const visit = (element: Element, place: string, backdrop: string): void => {
    const style = getComputedStyle(element);
    const markup = place + describe(element, style);
    found.markup.push(markup);
    if (style.display === 'none') return;
    const layers = backdrop + layerOf(element, style);
    if (element.checkVisibility({ visibilityProperty: true })) {
      if (element.matches('h1, h2, h3, h4, main, nav, header, footer, aside, section, form'))
        outline.push(element.localName);
      const hasText =
        element.matches('input, select, textarea') ||
        [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
      const size = parseFloat(style.fontSize);
      const isLarge = size >= 24 || (size >= 18.67 && Number(style.fontWeight) >= 700);
      const colours = `${layers} ${style.color} ${isLarge}`;
      // Axe does not judge text that is only for screen readers, so it must not count as seen.
      if (hasText && element.getBoundingClientRect().width > 1)
        found.texts.push({ element, markup, colours });
    }
    for (const child of element.children) visit(child, markup, layers);
  };
  const { backgroundColor } = getComputedStyle(document.documentElement);
  visit([...document.querySelectorAll(':modal')].at(-1) ?? document.body, '', backgroundColor);
  found.markup.push(outline.join());
  return found;
}

/** In the page. `newTexts` are indexes into `texts`; so are the `covered`, which axe could not judge. */
async function runAxe(
  { texts }: Survey,
  { tags, isMarkupNew, newTexts }: { tags: string[]; isMarkupNew: boolean; newTexts: number[] },
): Promise<{ violations: string[]; covered: number[] }> {
  const loaded = (window as unknown as { axe: typeof axe }).axe;
  const options = { selectors: false, elementRef: true, preload: false };
  const results: axe.AxeResults[] = [];
  // Axe does not know that a modal dialog is on top, and would take its text for covered.
  const dialog = [...document.querySelectorAll<HTMLElement>(':modal')].at(-1);
  dialog?.style.setProperty('z-index', '9999');
  // Nor that a page scrolls out from under its bar. `expectReachable` checks that it does.
  const bar = document.querySelector<HTMLElement>('.places');
  if (bar && getComputedStyle(bar).position === 'sticky') bar.style.position = 'static';
  if (isMarkupNew) {
    const rules = { 'color-contrast': { enabled: false } };
    results.push(
      await loaded.run({ ...options, runOnly: tags, rules, resultTypes: ['violations'] }),
    );
  }
  const elements = newTexts.map((index) => texts[index]!.element).filter((one) => one.isConnected);
  if (elements.length > 0) {
    const runOnly = ['color-contrast', 'link-in-text-block'];
    results.push(
      await loaded.run(elements, {
        ...options,
        runOnly,
        resultTypes: ['violations', 'incomplete'],
      }),
    );
  }
  bar?.removeAttribute('style');
  dialog?.style.removeProperty('z-index');
  if (dialog?.style.length === 0) dialog.removeAttribute('style');
  const covered = results
    .flatMap(({ incomplete }) => incomplete.flatMap(({ nodes }) => nodes))
    .filter(({ any }) => any.some(({ data }) => /Overlap|Obscur|Viewport/.test(data?.messageKey)))
    .map(({ element }) => element);
  return {
    violations: results
      .flatMap(({ violations }) => violations)
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      ),
    covered: newTexts.filter((index) => {
      const { element } = texts[index]!;
      return !element.isConnected || covered.includes(element as HTMLElement);
    }),
  };
}

/** The workers share this file, and Playwright empties its folder before each run. */
function seenFile(): string {
  const { outputDir } = test.info().project;
  mkdirSync(outputDir, { recursive: true });
  return join(outputDir, 'seen-by-axe.txt');
}

function digest(text: string): string {
  return createHash('sha1').update(text).digest('base64');
}

/** Expects axe to report nothing about the page, at its present size and in its present theme. */
export async function expectNoAxeViolations(page: Page, title?: string): Promise<void> {
  const found = await page.evaluateHandle(survey);
  const described = await found.evaluate(({ markup, texts }) =>
    JSON.stringify([
      [...new Set(markup)],
      texts.map(({ colours }) => colours),
      texts.map(({ markup }) => `covered at ${innerWidth} ${markup}`),
    ]),
  );
  const [markup = [], colours = [], places = []] = (JSON.parse(described) as string[][]).map(
    (list) => list.map(digest),
  );
  const seen = new Set(readFileSync(seenFile(), { encoding: 'utf8', flag: 'a+' }).split('\n'));
  const newMarkup = markup.filter((key) => !seen.has(key));
  const newTexts = [...colours.keys()].filter(
    (index) => !seen.has(colours[index]!) && !seen.has(places[index]!),
  );
  if (newMarkup.length === 0 && newTexts.length === 0) return;

  // Loading axe takes longer than running it, so a page gets it only once.
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(`${readFileSync(AXE, 'utf8')};0`);
  const wanted = { tags: TAGS, isMarkupNew: newMarkup.length > 0, newTexts };
  const { violations, covered } = await found.evaluate(runAxe, wanted);
  expect(violations, title).toEqual([]);
  // The colours of a covered text are still to be judged, wherever else they show.
  const texts = newTexts.map((index) => (covered.includes(index) ? places : colours)[index]!);
  const passed = new Set([...newMarkup, ...texts]);
  appendFileSync(seenFile(), `${[...passed].join('\n')}\n`);
}
