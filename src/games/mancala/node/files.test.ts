import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../testing/temporary-folder.js';
import { positionsUpTo } from '../engine/endgame-index.js';
import { EndgameTable } from '../engine/endgame.js';
import { completeRules, DEFAULT_RULES } from '../rules/rules.js';
import { layerCache } from './files.js';

const STONES = 9;
const FIXTURE = new URL('../../../../e2e/fixtures/mancala-endgame-1.bin', import.meta.url);

/** The table's bytes, and the layers of 8 stones or more that had to be built. */
function build(folder: string, rules = DEFAULT_RULES) {
  const cache = layerCache(folder);
  const save = vi.spyOn(cache, 'save');
  const table = new EndgameTable(rules, new Int8Array(positionsUpTo(STONES)), cache);
  while (!table.isComplete) table.growALittle();
  const built = save.mock.calls.map(([, stones]) => stones).filter((stones) => stones >= 8);
  return { bytes: Buffer.from(table.gains).toString('hex'), built };
}

function fileOf(folder: string, name = `capture-owner-${STONES}`) {
  return join(folder, 'mancala-endgame-1', `${name}.bin`);
}

test('a second run reads what the first built', () => {
  const folder = temporaryFolder();
  const { bytes, built } = build(folder);
  expect(built).toEqual([8, 9]);
  expect(build(folder)).toEqual({ bytes, built: [] });
});

test('a layer saved by version 1 is still read, and still right', () => {
  const folder = temporaryFolder();
  const { bytes } = build(folder);
  copyFileSync(FIXTURE, fileOf(folder, 'capture-owner-8'));
  expect(build(folder)).toEqual({ bytes, built: [] });
});

test.each<[string, (file: string, folder: string) => void]>([
  ['empty', (file) => truncateSync(file, 0)],
  ['cut short', (file) => truncateSync(file, 1000)],
  ['changed in one byte', (file) => writeFileSync(file, readFileSync(file).with(5000, 99))],
  [
    'of other rules',
    (file, folder) => {
      build(folder, completeRules({ leftovers: 'nobody' }));
      copyFileSync(fileOf(folder, `capture-nobody-${STONES}`), file);
    },
  ],
])('a layer that is %s is built and saved again', (_, damage) => {
  const folder = temporaryFolder();
  const { bytes } = build(folder);
  damage(fileOf(folder), folder);
  expect(build(folder)).toEqual({ bytes, built: [STONES] });
  expect(build(folder).built).toEqual([]);
});

test('a folder that cannot be written only costs time', () => {
  const notAFolder = join(temporaryFolder(), 'file');
  writeFileSync(notAFolder, '');
  expect(build(notAFolder)).toEqual(build(temporaryFolder()));
});
