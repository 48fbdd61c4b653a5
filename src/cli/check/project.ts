// Finds a student's `Board.java`, and reads it with the Java files beside it.
import { readdirSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText } from '../../core/decode.js';
import { FailureError, unwrap } from '../../core/result.js';
import { declaresBoard } from '../../course/check/source.js';
import { diskFailure, except } from '../../node/disk-errors.js';
import type { JavaFile, Project } from '../../node/java/compile.js';
import { readBytes, readInput } from '../io/input.js';
import { BOARD, isJavaFile, MAX_SOURCE_BYTES, NOT_SEARCHED, tooLargeSource } from './java-files.js';
import { isZip, MAX_ZIP_BYTES, readZippedProject } from './zip.js';

const MAX_DEPTH = 6;

function entriesOf(folder: string): Dirent[] {
  return except(['EACCES', 'EPERM'], () => readdirSync(folder, { withFileTypes: true })) ?? [];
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
