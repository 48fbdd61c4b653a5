// Reads the opening book from disk.
import { readFileSync } from 'node:fs';
import { fail, messageOf, type Result } from '../../core/result.js';
import { BOOK_FILE, parseBook, type Book } from '../../engines/mancala/book.js';
import { assetPath } from '../paths.js';

export function readBook(path = assetPath(BOOK_FILE)): Result<Book> {
  try {
    return parseBook(readFileSync(path, 'utf8'));
  } catch (error) {
    return fail('unreadable', `The Mancala opening book cannot be read: ${messageOf(error)}.`);
  }
}
