// The Mancala engine's files: the opening book, and the endgame table's layers in the cache folder.
import {
  closeSync,
  mkdirSync,
  openSync,
  readFileSync,
  readvSync,
  rmSync,
  writevSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { fail, messageOf, type Result } from '../../../core/result.js';
import { BOOK_FILE, parseBook, rulesKey, type Book } from '../engine/book.js';
import type { LayerCache } from '../engine/endgame.js';
import type { Rules } from '../rules/rules.js';
import { assetPath, cacheFolder } from '../../../node/paths.js';

export function readBook(path = assetPath(BOOK_FILE)): Result<Book> {
  try {
    return parseBook(readFileSync(path, 'utf8'));
  } catch (error) {
    return fail('unreadable', `The Mancala opening book cannot be read: ${messageOf(error)}.`);
  }
}

const VERSION = 1;
/** Smaller layers are built about as fast as they are read. */
const FEWEST_STONES = 8;
const CHECKSUM_BYTES = 4;

function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/**
 * Keeps each layer in a file: its bytes, then their CRC-32. It never fails: a layer that is missing,
 * damaged or cannot be saved is built again.
 */
export function layerCache(folder = cacheFolder()): LayerCache {
  const nameOf = (rules: Rules, stones: number): string =>
    `mancala-endgame-${VERSION}/${rulesKey(rules)}-${stones}.bin`;
  // With the name in the checksum, one rule's layer cannot pass for another's.
  const checksumOf = (name: string, layer: Int8Array): Buffer => {
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(crc32(layer, crc32(name)));
    return checksum;
  };

  return {
    load(rules, stones, layer) {
      if (stones < FEWEST_STONES) return false;
      const name = nameOf(rules, stones);
      const checksum = Buffer.alloc(CHECKSUM_BYTES);
      try {
        const read = withFile(join(folder, name), 'r', (file) =>
          readvSync(file, [layer, checksum]),
        );
        return read === layer.length + CHECKSUM_BYTES && checksum.equals(checksumOf(name, layer));
      } catch {
        return false;
      }
    },

    save(rules, stones, layer) {
      if (stones < FEWEST_STONES) return;
      const name = nameOf(rules, stones);
      const path = join(folder, name);
      try {
        mkdirSync(dirname(path), { recursive: true });
        // Every writer writes the same bytes and every reader checks them, so no lock is needed.
        const written = withFile(path, 'w', (file) =>
          writevSync(file, [layer, checksumOf(name, layer)]),
        );
        // Half a layer on a full disk would only take the room that scores need.
        if (written < layer.length + CHECKSUM_BYTES) rmSync(path);
      } catch {
        return;
      }
    },
  };
}
