// In a language that is 40% longer, and with long names, every scene fits and shows no English.
import { join } from 'node:path';
import { BOARD_METHODS } from '../../src/lab/lab.js';
import { WINDOW_SIZES } from '../../tools/browser/chromium.js';
import { expect, test } from '../support/browser-test.js';
import { resize } from '../support/page-checks.js';
import { usePseudoApp } from '../support/pseudo-app.js';
import { enter, openForScenes, SCENES, titleOf, type Scene } from '../support/scenes.js';
import { englishOn, textThatDoesNotFit } from '../support/text-checks.js';

/** Each has 40 characters, and begins as the name that it replaces. */
const LONG_NAMES = {
  Ada: 'Ada Wilhelmina Montgomery-Featherstonham',
  Bo: 'Bo Maximilian Okonkwo-Wolfeschlegelstein',
};
/** What is the same in every language: names, also the short ones in the scenes' links, and Java's methods. */
const NAMES = [
  ...Object.values(LONG_NAMES),
  ...Object.keys(LONG_NAMES),
  'tiltsow',
  ...BOARD_METHODS,
  'print()',
];

function withLongNames(scene: Scene): Scene {
  const lengthened = (_: string, value: unknown): unknown =>
    value === 'Ada' || value === 'Bo' ? LONG_NAMES[value] : value;
  return {
    ...scene,
    saves: JSON.parse(JSON.stringify(scene.saves ?? {}, lengthened)) as Scene['saves'],
    history: scene.history && JSON.parse(JSON.stringify(scene.history, lengthened)),
    type: lengthened('', scene.type) as Scene['type'],
  };
}

/** `SCENES=coach` sweeps only the scenes whose title has that, and `SHOTS` names a folder for pictures. */
const { SCENES: only = '', SHOTS: shots } = process.env;
const scenes = SCENES.filter((scene) => new RegExp(only).test(titleOf(scene)));

test('every scene fits, and shows no English', async ({ context, page, server }) => {
  test.slow();
  await usePseudoApp(context);
  await openForScenes(context, page, server, LONG_NAMES.Ada);
  const sizes = Object.entries(WINDOW_SIZES);
  const faults: string[] = [];
  for (const scene of scenes) {
    const note = (where: string, found: string[]): number =>
      faults.push(...found.map((fault) => `${titleOf(scene)}, ${where}: ${fault}`));
    await enter(page, withLongNames(scene));
    await page.evaluate(() => document.fonts.ready);
    note('in English', await englishOn(page, NAMES));
    // Each scene begins at the size where the last one ended.
    for (const [name, size] of sizes.reverse()) {
      await resize(page, size);
      const found = await textThatDoesNotFit(page);
      note(name, found);
      if (shots && found.length > 0)
        await page.screenshot({
          path: join(shots, `${titleOf(scene).replace(/\W+/g, '-')}${name}.png`),
        });
    }
  }
  expect(faults).toEqual([]);
});
