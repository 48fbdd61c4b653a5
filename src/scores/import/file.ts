// Importing a file's bytes. Importing it again in another encoding corrects its rows, and adds none.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { decodeText, detectEncoding } from '../../core/decode.js';
import { fail, ok, type Result } from '../../core/result.js';
import { quote } from '../../core/text.js';
import * as say from '../../messages/compiled/score-import.js';
import { corrected, type ScoreEntry } from '../entry.js';
import { putEntries, type ScoreTable, type PutCounts } from '../table.js';
import { describeEncoding, LEGACY_ENCODINGS, type GuessedEncoding } from './encodings.js';
import { parseImport, type Imported, type ImportOptions } from './import.js';

export interface FileOptions extends ImportOptions {
  /** Any standard name of one. Without it, the encoding is detected. */
  readonly encoding?: string | undefined;
}

export interface ImportedFile extends Imported {
  /** Absent for Unicode, and where every name is in ASCII. */
  readonly reading?: GuessedEncoding;
  /** True when the encoding is not Unicode, and nobody chose it. */
  readonly isGuess: boolean;
}

const MULTIBYTE = new Set(['gbk', 'gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr']);
const BEYOND_ASCII = /[^ -~]/;

function isValidIn(encoding: string, bytes: Uint8Array): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Fails with `encoding-needed` if a name cannot be one in the encoding that was taken. */
export function parseImportFile(bytes: Uint8Array, options: FileOptions): Result<ImportedFile> {
  const chosen = options.encoding === undefined ? undefined : normalizeEncoding(options.encoding);
  if (chosen === null || (chosen && !chosen.startsWith('utf-') && !LEGACY_ENCODINGS.has(chosen))) {
    const known = ['utf-8', 'utf-16le', 'utf-16be', ...LEGACY_ENCODINGS.keys()].join(', ');
    return fail('bad-encoding', say.unknownEncoding({ encoding: quote(options.encoding!), known }));
  }
  const encoding = getBOMEncoding(bytes) ?? chosen ?? detectEncoding(bytes);
  const text = decodeText(bytes, encoding);
  const isLegacy = LEGACY_ENCODINGS.has(encoding);
  const taken = { encoding: describeEncoding(encoding) };
  const imported = parseImport(text, options);
  if (!imported.ok) {
    // Nobody types these controls, but bytes of another encoding can be read as them.
    const isMisread = isLegacy && /[\x80-\x9f]/.test(text);
    return isMisread
      ? fail('encoding-needed', `${imported.error.message}\n${say.notInEncoding(taken)}`)
      : imported;
  }
  const names = imported.value.entries.map(({ name }) => name);
  const broken = names.find((name) => name.includes('\ufffd'));
  if (broken !== undefined && !isValidIn(encoding, bytes))
    return fail('encoding-needed', say.brokenName({ ...taken, name: quote(broken) }));
  const name = isLegacy ? names.find((each) => BEYOND_ASCII.test(each)) : undefined;
  return ok({
    ...imported.value,
    ...(name !== undefined && { reading: { encoding, name } }),
    isGuess: isLegacy && !chosen,
  });
}

/** Makes a function that gives an entry, read in `encoding`, as other encodings would have read it. */
function rereader(
  encoding: string,
  names: ReadonlySet<string>,
): (entry: ScoreEntry) => ScoreEntry[] {
  const encode = (MULTIBYTE.has(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(
    encoding,
  );
  const decoders = ['utf-8', ...LEGACY_ENCODINGS.keys()].map((other) => new TextDecoder(other));
  return (entry) => {
    let bytes: Uint8Array;
    try {
      bytes = encode(`${entry.name}\t${entry.level}`);
    } catch {
      // It has a character that the encoding lacks, so it was never read in it.
      return [];
    }
    return decoders.flatMap((decoder) => {
      const [name = '', level = ''] = decoder.decode(bytes).split('\t');
      const isOther = name.trim() !== entry.name && names.has(name.trim());
      return isOther ? [corrected(entry, { name: name.trim(), level: level.trim() })] : [];
    });
  };
}

/** Pairs `entries`, read in `encoding`, with the `others` that are the same rows in another encoding. */
function pairByRow(
  entries: readonly ScoreEntry[],
  encoding: string,
  others: readonly ScoreEntry[],
): [ScoreEntry, ScoreEntry][] {
  const byId = new Map(others.map((other) => [other.id, other]));
  const scores = new Set(others.map(({ score }) => score));
  const reread = rereader(encoding, new Set(others.map(({ name }) => name)));
  return entries
    .filter(({ score }) => scores.has(score))
    .flatMap((entry) =>
      reread(entry).flatMap(({ id, name, score }): [ScoreEntry, ScoreEntry][] => {
        const other = byId.get(id);
        return other?.name === name && other.score === score ? [[entry, other]] : [];
      }),
    );
}

/** Maps each of the file's entries to the table's copy of it in another encoding, if there is one. */
function heldOtherwise(table: ScoreTable, file: ImportedFile): Map<ScoreEntry, ScoreEntry> {
  const fresh = file.entries.filter(
    ({ id, name }) => BEYOND_ASCII.test(name) && table.get(id)?.name !== name,
  );
  const held = [...table.values()].filter(({ name }) => BEYOND_ASCII.test(name));
  if (file.reading) return new Map(pairByRow(fresh, file.reading.encoding, held));
  // The file may have been saved again as Unicode, after a wrong guess.
  return new Map(pairByRow(held, 'windows-1252', fresh).map(([old, entry]) => [entry, old]));
}

/**
 * Puts a file's entries into the table. Each replaces a copy of itself in another encoding, unless
 * the file's encoding is only a guess. `changed` were put in, and `removed` were taken out.
 */
export function putImported(
  table: ScoreTable,
  file: ImportedFile,
): { counts: PutCounts; changed: ScoreEntry[]; removed: ScoreEntry[] } {
  const held = heldOtherwise(table, file);
  const removed = file.isGuess ? [] : [...new Set(held.values())];
  for (const { id } of removed) table.delete(id);
  const entries = file.entries.map((entry) => {
    const old = held.get(entry);
    return old && file.isGuess ? old : { ...entry, date: (old ?? entry).date };
  });
  const { counts, changed } = putEntries(table, entries, 'copy');
  counts.added -= removed.length;
  counts.replaced += removed.length;
  return { counts, changed, removed };
}
