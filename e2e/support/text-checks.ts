// Finds text that is cut, spilt or covered, and text that did not come from the catalogue.
import type { Page } from '@playwright/test';

/** In the page. A dialog hides the rest. */
function misfits(): string[] {
  const SLACK = 1.5;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const lines: { box: DOMRect; text: string; element: Element; layer: Element }[] = [];
  const ancestors = (element: Element): Element[] =>
    element === scope ? [element] : [element, ...ancestors(element.parentElement!)];

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const [element, text] = [node.parentElement!, node.data.trim().slice(0, 40)];
    const isVisible = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (text === '' || !isVisible || element.closest('option, textarea')) continue;
    const frames = ancestors(element).map((frame) => ({
      frame,
      edge: frame.getBoundingClientRect(),
      style: getComputedStyle(frame),
    }));
    const boxes = frames.filter(({ style }) => !/^(inline|contents)$/.test(style.display));
    const isForScreenReaders = boxes.some(
      ({ edge, style }) => Math.min(edge.width, edge.height) <= 1 && style.overflow !== 'visible',
    );
    if (isForScreenReaders) continue;
    // What scrolls passes under what stays.
    const layer = frames.find(({ style }) => /fixed|sticky/.test(style.position))?.frame ?? scope;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      if (line.width < 1) continue;
      // The letters themselves, without the font's room above and below them.
      const box = new DOMRect(line.x, line.y + line.height / 4, line.width, line.height / 2);
      let [scrollsAcross, scrollsDown, isInView] = [false, false, true];
      for (const { frame, edge, style } of boxes) {
        const isBeside = box.left < edge.left - SLACK || box.right > edge.right + SLACK;
        const isAboveOrBelow = box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
        const scrolls = /auto|scroll/.test(style.overflow);
        scrollsAcross ||= scrolls && frame.matches('[role=region], pre, table');
        scrollsDown ||= scrolls;
        if (scrolls && (isBeside || isAboveOrBelow)) isInView = false;
        if (!((isBeside && !scrollsAcross) || (isAboveOrBelow && !scrollsDown))) continue;
        const where = `${frame.localName}.${frame.classList[0]}`;
        const isDrawn =
          style.backgroundColor !== 'rgba(0, 0, 0, 0)' || frame.matches('button, a, main');
        const isCut = style.overflow !== 'visible';
        if (!isCut && (!isDrawn || frame === document.body)) continue;
        faults.add(`"${text}" ${isCut ? 'is cut by' : 'spills out of'} ${where}`);
        isInView = false;
        break;
      }
      if (isInView) lines.push({ box, text, element, layer });
    }
  }

  for (const [index, { box, text, element, layer }] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (Math.min(across, down) > SLACK && layer === other.layer)
        faults.add(`"${text}" overlaps "${other.text}"`);
    }
    const stack = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const cover = stack.slice(0, Math.max(0, stack.indexOf(element))).find((above) => {
      const isOpaque = getComputedStyle(above).backgroundColor.startsWith('rgb(');
      const isOnLayer = (each: Element): boolean =>
        /fixed|sticky/.test(getComputedStyle(each).position);
      const staysPut =
        scope.contains(above) && ancestors(above).some((each) => each !== scope && isOnLayer(each));
      const canScroll =
        document.documentElement.scrollHeight > innerHeight ||
        scope.scrollHeight > scope.clientHeight;
      return isOpaque && !element.contains(above) && !(staysPut && canScroll);
    });
    if (cover) faults.add(`"${text}" is under ${cover.localName}.${cover.classList[0]}`);
  }
  return [...faults];
}

export function textThatDoesNotFit(page: Page): Promise<string[]> {
  return page.evaluate(misfits);
}

/**
 * In the pseudo-language, the words in plain English letters that are shown or spoken. `names` may
 * be, and so may code, keys, and what is marked as being the same in every language.
 */
export function englishOn(page: Page, names: readonly string[]): Promise<string[]> {
  return page.evaluate(
    (names) => {
      const SAME_EVERYWHERE = 'script, style, noscript, code, pre, kbd, textarea, [translate=no]';
      const ATTRIBUTES = [
        'aria-label',
        'aria-description',
        'aria-valuetext',
        'alt',
        'placeholder',
        'title',
      ];
      const texts = [...document.body.querySelectorAll('*')]
        .filter((element) => !element.closest(SAME_EVERYWHERE))
        .flatMap((element) => [
          ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''),
          ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ]);
      const hasEnglish = (text: string): boolean =>
        /[a-z]{2}/i.test(names.reduce((rest, name) => rest.replaceAll(name, ''), text));
      return [...new Set([document.title, ...texts].filter(hasEnglish))];
    },
    names.toSorted((a, b) => b.length - a.length),
  );
}
