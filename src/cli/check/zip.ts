// Reads a student's project out of a zip, in memory: no name in it is ever used as a place to write.
import { unzipSync } from 'fflate';
import { decodeText } from '../../core/decode.js';
import { fail, ok, type Result } from '../../core/result.js';
import { formatNumber, printable } from '../../core/text.js';
import type { JavaFile, Project } from '../../node/java/compile.js';
import { BOARD, MAX_SOURCE_BYTES, NOT_SEARCHED, tooLargeSource } from './java-files.js';

export const MAX_ZIP_BYTES = 64 * 2 ** 20;
const MAX_FILES = 20_000;
/** Of `Board.java` and the Java files beside it, unpacked. */
const MAX_UNPACKED_BYTES = 4 * 2 ** 20;
/** A file that can hold a class, which also makes its name safe on any disk. */
const CLASS_FILE = /^[\p{L}\p{N}_$]{1,60}\.java$/u;

interface Entry {
  /** As the zip spells it. */
  readonly name: string;
  readonly folders: readonly string[];
  readonly file: string;
  readonly size: number;
}

export function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

/** The zip's list of files, up to one past the limit. Nothing is unpacked. */
function entriesOf(bytes: Uint8Array): Entry[] {
  const entries: Entry[] = [];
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
  const entries = entriesOf(bytes);
  if (entries.length > MAX_FILES)
    return fail('too-large', `${zip} is over the limit of ${formatNumber(MAX_FILES)} files.`);
  const pathOf = ({ folders, file }: Entry): string => printable([zip, ...folders, file].join('/'));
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
  const read = (entry: Entry): JavaFile => ({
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
