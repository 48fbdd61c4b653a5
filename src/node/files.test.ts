import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { readFileIfAny, replaceFileIf, updateFile, writeFileSafely } from './files.js';

const text = (file: string) => fs.readFileSync(file, 'utf8');
const append = (file: string, more: string) => updateFile(file, async () => text(file) + more);
const systemError = (code: string) => Object.assign(new Error(code), { code });

function oldFile() {
  const folder = temporaryFolder();
  fs.writeFileSync(join(folder, 'file'), 'old', { mode: 0o600 });
  return { folder, file: join(folder, 'file') };
}

const WRITERS: [string, (file: string, content: string) => Promise<unknown>][] = [
  ['a whole file', writeFileSafely],
  ['a save', async (file, content) => replaceFileIf(file, content, () => true)],
  ['an update', (file, content) => updateFile(file, async () => content)],
];

describe.each(WRITERS)('writing %s', (_, write) => {
  test('makes the folder, and leaves nothing behind but the file', async () => {
    const folder = join(temporaryFolder(), 'a', 'b');
    expect(await readFileIfAny(join(folder, 'file'))).toBeUndefined();
    await write(join(folder, 'file'), 'new');
    expect(fs.readdirSync(folder)).toEqual(['file']);
  });

  test.skipIf(process.platform === 'win32')('keeps a link, and the permissions', async () => {
    const { folder, file } = oldFile();
    fs.symlinkSync(file, join(folder, 'link'));
    await write(join(folder, 'link'), 'new');
    expect([text(file), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  });

  test.skipIf(process.platform === 'win32')('creates the target of a link', async () => {
    const folder = temporaryFolder();
    fs.symlinkSync('synced/file', join(folder, 'link'));
    await write(join(folder, 'link'), 'new');
    expect([text(join(folder, 'synced', 'file')), fs.readlinkSync(join(folder, 'link'))]).toEqual([
      'new',
      'synced/file',
    ]);
  });

  test('leaves alone a folder that happens to be named like its lock', async () => {
    const { file } = oldFile();
    const notes = join(`${file}.lock`, 'notes.txt');
    fs.mkdirSync(`${file}.lock`);
    fs.writeFileSync(notes, 'mine');
    fs.utimesSync(notes, 0, 0);
    await write(file, 'new');
    expect([text(file), text(notes)]).toEqual(['new', 'mine']);
  });

  test.each([
    ['ENOSPC', 'as it was: the disk is full.'],
    ['EROFS', 'as it was: the disk is read-only.'],
  ])('names %s in mid-write, and leaves the old file', async (code, message) => {
    const { folder, file } = oldFile();
    const { writeFileSync } = fs;
    vi.spyOn(fs, 'writeFileSync').mockImplementation((path, content, options) => {
      writeFileSync(path, content && 'ha', options);
      if (content) throw systemError(code);
    });
    await expect(write(file, 'half')).rejects.toThrow(message);
    expect([text(file), fs.readdirSync(folder)]).toEqual(['old', ['file']]);
  });

  test('copes with the refusals of Windows', async () => {
    const { folder, file } = oldFile();
    const { platform } = process;
    Object.defineProperty(process, 'platform', { value: 'win32' });
    onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
    const refuse = () => {
      throw systemError('EPERM');
    };
    const { mkdirSync } = fs;
    // The folder plays a drive's root. The lock folder is still being removed at the first attempt.
    vi.spyOn(fs, 'mkdirSync')
      .mockImplementation((path) =>
        path === folder ? refuse() : mkdirSync(path, { recursive: true }),
      )
      .mockImplementationOnce(refuse);
    const rename = vi.spyOn(fs, 'renameSync').mockImplementationOnce(refuse);
    await write(file, 'new');
    expect([text(file), fs.readdirSync(folder), rename.mock.calls.length]).toEqual([
      'new',
      ['file'],
      2,
    ]);
  });
});

test('40 updates at once in one process take turns, in order, with one lock each', async () => {
  const { file } = oldFile();
  const mkdir = vi.spyOn(fs, 'mkdirSync');
  const parts = Array.from({ length: 40 }, (_, n) => ` ${n}`);
  await Promise.all(parts.map((part) => append(file, part)));
  expect([text(file), mkdir.mock.calls.length]).toEqual([`old${parts.join('')}`, 40]);
});

test('a stalled writer loses its lock, and then starts again from the newer file', async () => {
  const { file } = oldFile();
  let attempts = 0;
  await updateFile(file, async () => {
    const before = text(file);
    if (++attempts === 1) {
      const [draft] = fs.readdirSync(`${file}.lock`);
      fs.utimesSync(join(`${file}.lock`, draft!), 0, 0);
      replaceFileIf(file, 'old quick', () => true);
    }
    return `${before} slow`;
  });
  expect([text(file), attempts]).toEqual(['old quick slow', 2]);
});

test('a save that stalls and loses its lock does not overwrite the newer file', () => {
  const { file } = oldFile();
  const isWritten = replaceFileIf(file, 'slow', () => {
    const [draft] = fs.readdirSync(`${file}.lock`);
    fs.utimesSync(join(`${file}.lock`, draft!), 0, 0);
    return replaceFileIf(file, 'quick', () => true);
  });
  expect([text(file), isWritten]).toEqual(['quick', false]);
});

test('a file over its limit is refused', async () => {
  const { file } = oldFile();
  fs.truncateSync(file, 2 ** 20 + 1);
  await expect(readFileIfAny(file, 2 ** 20)).rejects.toThrow('is over the limit of 1 MB.');
});
