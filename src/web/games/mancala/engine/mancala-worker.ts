// The web worker that runs the Mancala engine.
import { BOOK_FILE, parseBook, type Book } from '../../../../games/mancala/engine/book.js';
import { MancalaResponder } from '../../../../games/mancala/engine/responder.js';
import { TABLE_SIZES } from '../../../../games/mancala/engine/solver.js';
import { answerCalls } from '../../../../core/workers/answer.js';
import { assetUrl, CLOCK, PAGE } from '../../../platform/engines/inside-worker.js';

/** Devices that report this many gigabytes or fewer get smaller tables. */
const LITTLE_MEMORY = 2;

async function loadBook(): Promise<Book | undefined> {
  try {
    const book = parseBook(await (await fetch(assetUrl(BOOK_FILE))).text());
    return book.ok ? book.value : undefined;
  } catch {
    return undefined;
  }
}

const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
const sizes = deviceMemory <= LITTLE_MEMORY ? TABLE_SIZES.medium : TABLE_SIZES.browser;

answerCalls(new MancalaResponder({ ...CLOCK, sizes, loadBook }), PAGE);
