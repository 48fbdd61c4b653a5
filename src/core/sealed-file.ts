// The envelope of the engines' binary files, in little-endian 32-bit words:
//
//   | magic | format | words of content | checksum of content | content… |
import { fail, ok, type Result } from './result.js';

const HEADER_WORDS = 4;

const SEAL_BYTES = 4 * HEADER_WORDS;

/** A kind of file: four letters that open it, its newest format, and its name in messages. */
export interface FileKind {
  readonly magic: string;
  readonly format: number;
  readonly name: string;
}

export interface Sealed {
  readonly format: number;
  readonly content: Int32Array;
}

/** Whether a file opens as one of this kind. It may yet be damaged. */
export function isKind({ magic }: FileKind, bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
}

function magicWord({ magic }: FileKind): number {
  return new Int32Array(new TextEncoder().encode(magic).buffer)[0]!;
}

// Each step is reversible, so any one changed word changes the sum; the shift spreads high bits down.
function checksum(words: Int32Array): number {
  let hash = 1;
  for (let i = 0; i < words.length; i++) {
    hash = Math.imul(hash ^ words[i]!, 0x01000193);
    hash ^= hash >>> 15;
  }
  return hash;
}

export function seal(kind: FileKind, { format, content }: Sealed): Uint8Array<ArrayBuffer> {
  const words = new Int32Array(HEADER_WORDS + content.length);
  words.set([magicWord(kind), format, content.length, checksum(content)]);
  words.set(content, HEADER_WORDS);
  return new Uint8Array(words.buffer);
}

export function unseal(kind: FileKind, bytes: Uint8Array): Result<Sealed> {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length >>> 2);
  const [, format = kind.format, length = 0, expected] = words;
  if (!isKind(kind, bytes)) return fail('wrong-file', `It is not a tiltsow ${kind.name}.`);
  if (format > kind.format) {
    return fail(
      'newer-format',
      `The ${kind.name} has format ${format}, from a newer tiltsow; this one reads format ${kind.format}.`,
    );
  }
  if (bytes.length < SEAL_BYTES + 4 * length) {
    return fail('damaged', `The ${kind.name} is damaged: it is cut short.`);
  }
  const content = words.subarray(HEADER_WORDS);
  return format >= 1 && bytes.length === SEAL_BYTES + 4 * length && checksum(content) === expected
    ? ok({ format, content })
    : fail('damaged', `The ${kind.name} is damaged: its checksum is wrong.`);
}

/** The length in bytes that a file claims, from its first `SEAL_BYTES`. */
export function sealedLength(start: Uint8Array): number {
  return SEAL_BYTES + 4 * new DataView(start.buffer, start.byteOffset).getUint32(8, true);
}
