import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../e2e/support/command.js';
import { readFileIfAny, updateFile, writeFileSafely } from './files.js';

vi.mock(import('node:fs/promises'), async (original) => {
  const real = await original();
  return { ...real, open: vi.fn(real.open) };
});

const text = (file: string) => fs.readFileSync(file, 'utf8');
const append = (file: string, more: string) => updateFile(file, () => text(file) + more);

function oldFile() {
  const folder = temporaryFolder();
  fs.writeFileSync(join(folder, 'file'), 'old', { mode: 0o600 });
  return { folder, file: join(folder, 'file') };
}

test('makes the folder, and leaves nothing behind but the file', async () => {
  const folder = join(temporaryFolder(), 'a', 'b');
  expect(await readFileIfAny(join(folder, 'file'))).toBeUndefined();
  await writeFileSafely(join(folder, 'file'), 'new');
  expect(fs.readdirSync(folder)).toEqual(['file']);
});

test.skipIf(process.platform === 'win32')('keeps a link, and the permissions', async () => {
  const { folder, file } = oldFile();
  fs.symlinkSync(file, join(folder, 'link'));
  await writeFileSafely(join(folder, 'link'), 'new');
  expect([text(file), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
});

test('a stalled writer loses its lock, and then starts again from the newer file', async () => {
  const { file } = oldFile();
  let attempts = 0;
  await updateFile(file, async () => {
    const before = text(file);
    if (++attempts === 1) {
      const [draft] = fs.readdirSync(`${file}.lock`);
      fs.utimesSync(join(`${file}.lock`, draft!), 0, 0);
      await append(file, ' quick');
    }
    return `${before} slow`;
  });
  expect([text(file), attempts]).toEqual(['old quick slow', 2]);
});

test('a disk that fills up in mid-write leaves the old file', async () => {
  const { folder, file } = oldFile();
  const realOpen = vi.mocked(open).getMockImplementation()!;
  vi.mocked(open).mockImplementationOnce(async (...args) => {
    const handle = await realOpen(...args);
    handle.writeFile = async () => {
      await handle.write('ha');
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    };
    return handle;
  });
  await expect(writeFileSafely(file, 'half')).rejects.toThrow('as it was: the disk is full.');
  expect([text(file), fs.readdirSync(folder)]).toEqual(['old', ['file']]);
});

test('a read-only disk is named as the cause', async () => {
  const { file } = oldFile();
  vi.mocked(open).mockRejectedValueOnce(Object.assign(new Error(), { code: 'EROFS' }));
  await expect(writeFileSafely(file, 'new')).rejects.toThrow('the disk is read-only');
  expect(text(file)).toBe('old');
});

test('a file over its limit is refused', async () => {
  const { file } = oldFile();
  fs.truncateSync(file, 2 ** 20 + 1);
  await expect(readFileIfAny(file, 2 ** 20)).rejects.toThrow('is over the limit of 1 MB.');
});
