// Finds a student's `Board.java` in a folder or a zip, and reads it with the Java files beside it.
// A zip is read in memory: no name in it is ever used as a place to write.
import { readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { decodeText } from '../../core/decode.js';
import { fail, FailureError, ok, unwrap, type Result } from '../../core/result.js';
import { printable } from '../../core/text.js';
import { formatNumber } from '../../messages/format.js';
import { declaresBoard } from '../../lab/check/source.js';
import { diskFailure, ignoring } from '../../node/disk-errors.js';
import type { JavaFile, Project } from '../../node/java/compile.js';
import { readBytes, readInput } from '../io/input.js';

const BOARD = 'Board.java';
const MAX_SOURCE_BYTES = 2 ** 20;
const MAX_DEPTH = 6;
/** The folders that hold nothing of the student's own. */
const NOT_SEARCHED = /^\.|^(?:node_modules|__MACOSX)$/;

export function isJavaFile(name: string): boolean {
  return name.endsWith('.java') && !name.startsWith('.');
}

function tooLargeSource(name: string): ReturnType<typeof fail> {
  return fail('too-large', `${name} is over the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MB.`);
}

const MAX_ZIP_BYTES = 64 * 2 ** 20;
const MAX_FILES = 20_000;
/** Of `Board.java` and the Java files beside it, unpacked. */
const MAX_UNPACKED_BYTES = 4 * 2 ** 20;
/** A file that can hold a class, which also makes its name safe on any disk. */
const CLASS_FILE = /^[\p{L}\p{N}_$]{1,60}\.java$/u;

interface ZipEntry {
  /** As the zip spells it. */
  readonly name: string;
  readonly folders: readonly string[];
  readonly file: string;
  readonly size: number;
}

function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

/** The zip's list of files, up to one past the limit. Nothing is unpacked. */
function zipEntriesOf(bytes: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        // Windows PowerShell writes backslashes.
        const folders = name.split(/[\\/]/).filter((part) => part !== '.');
        const file = folders.pop() ?? '';
        entries.push({ name, folders, file, size: Math.max(size, originalSize) });
        if (entries.length > MAX_FILES) throw new RangeError('too many files');
        return false;
      },
    });
  } catch (error) {
    if (entries.length <= MAX_FILES) throw error;
  }
  return entries;
}

function unpackProject(bytes: Uint8Array, zip: string): Result<Project> {
  const entries = zipEntriesOf(bytes);
  if (entries.length > MAX_FILES)
    return fail('too-large', `${zip} is over the limit of ${formatNumber(MAX_FILES)} files.`);
  const pathOf = ({ folders, file }: ZipEntry): string =>
    printable([zip, ...folders, file].join('/'));
  const sources = entries.filter(
    ({ folders, file }) =>
      CLASS_FILE.test(file) && !folders.some((part) => NOT_SEARCHED.test(part)),
  );
  const named = sources.filter(({ file }) => file === BOARD);
  const leastDepth = Math.min(...named.map(({ folders }) => folders.length));
  const boards = named.filter(({ folders }) => folders.length === leastDepth);
  const [board] = boards;
  if (!board) return fail('no-board', `${zip} holds no ${BOARD}.`);
  if (boards.length > 1) {
    const advice = `Unpack it, and give one of these:\n${boards.map(pathOf).join('\n')}`;
    return fail('no-board', `${zip} holds more than one ${BOARD}. ${advice}`);
  }
  if (board.size > MAX_SOURCE_BYTES) return tooLargeSource(pathOf(board));
  const together = sources.filter(({ folders }) => folders.join('/') === board.folders.join('/'));
  if (together.reduce((sum, { size }) => sum + size, 0) > MAX_UNPACKED_BYTES) {
    const limit = `${MAX_UNPACKED_BYTES / 2 ** 20} MB`;
    return fail(
      'too-large',
      `The Java files beside ${pathOf(board)} are over the limit of ${limit}.`,
    );
  }
  const wanted = new Set(together.map(({ name }) => name));
  const unpacked = unzipSync(bytes, { filter: ({ name }) => wanted.has(name) });
  const read = (entry: ZipEntry): JavaFile => ({
    path: pathOf(entry),
    source: decodeText(unpacked[entry.name]!),
  });
  return ok({ board: read(board), beside: together.filter((each) => each !== board).map(read) });
}

/** The `Board.java` that lies least deep, and the Java files beside it. `zip` names it in messages. */
export function readZippedProject(bytes: Uint8Array, zip: string): Result<Project> {
  try {
    return unpackProject(bytes, zip);
  } catch {
    return fail(
      'unreadable',
      `${zip} cannot be unpacked: it is damaged, has a password, or is packed in an unusual way. Unpack it yourself, and give the folder.`,
    );
  }
}

function entriesOf(folder: string): Dirent[] {
  return ignoring(['EACCES', 'EPERM'], () => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Those that lie least deep. */
function boardsUnder(folders: readonly string[], depth = 0): string[] {
  if (depth > MAX_DEPTH) return [];
  const entries = folders.flatMap((folder) =>
    entriesOf(folder).map((entry) => ({ entry, path: join(folder, entry.name) })),
  );
  const boards = entries.filter(({ entry }) => entry.name === BOARD);
  if (boards.length > 0) return boards.map(({ path }) => path);
  const deeper = entries.filter(
    ({ entry }) => entry.isDirectory() && !NOT_SEARCHED.test(entry.name),
  );
  return boardsUnder(
    deeper.map(({ path }) => path),
    depth + 1,
  );
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw diskFailure('unreadable', `${path} cannot be read`, error);
  }
}

/** The file that `path` means: itself, or the one `Board.java` in that folder. */
export function findBoard(path: string): string {
  if (path === '-' || !isFolder(path)) return path;
  const boards = boardsUnder([path]);
  if (boards.length === 1) return boards[0]!;
  const folder = path === '.' ? 'This folder' : path;
  const message =
    boards.length === 0
      ? `${folder} holds no ${BOARD}. Give the file, or the folder or zip of your project.`
      : `${folder} holds more than one ${BOARD}. Give one of these:\n${boards.join('\n')}`;
  throw new FailureError({ code: 'no-board', message });
}

async function readJava(path: string): Promise<JavaFile> {
  return { path, source: await readInput(path, MAX_SOURCE_BYTES) };
}

function checkIsBoard({ path, source }: JavaFile): void {
  if (declaresBoard(source)) return;
  const message = `${path} has no class Board. Give ${BOARD}, or the folder or zip of your project.`;
  throw new FailureError({ code: 'no-board', message });
}

/** `file` is a `Board.java` or a zip. For `-`, the files beside it are those of the current folder. */
export async function readProject(file: string): Promise<Project> {
  const name = file === '-' ? 'The input' : file;
  const bytes = await readBytes(file, file.endsWith('.java') ? MAX_SOURCE_BYTES : MAX_ZIP_BYTES);
  if (isZip(bytes)) {
    const project = unwrap(readZippedProject(bytes, name));
    checkIsBoard(project.board);
    return project;
  }
  if (bytes.length > MAX_SOURCE_BYTES) throw new FailureError(tooLargeSource(name).error);
  const board = { path: file === '-' ? BOARD : file, source: decodeText(bytes) };
  checkIsBoard(board);
  const folder = dirname(file);
  const others = entriesOf(folder)
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name)
    .filter((name) => isJavaFile(name) && name !== BOARD && name !== basename(file));
  const beside: JavaFile[] = [];
  // One that cannot be read matters only if the `Board` uses it, and then javac says so.
  for (const name of others)
    beside.push(
      ...(await readJava(join(folder, name)).then(
        (read) => [read],
        () => [],
      )),
    );
  return { board, beside };
}
