// The web worker that runs the Mancala engine.
import { expose } from 'comlink';
import { parseBook, type Book } from '../../../engines/mancala/book.js';
import { EngineHost } from '../../../engines/mancala/host.js';
import { TABLE_SIZES } from '../../../engines/mancala/solver.js';

/** Devices that report this many gigabytes or fewer get smaller tables. */
const LITTLE_MEMORY = 2;

let bookUrl = '';

async function loadBook(): Promise<Book | undefined> {
  try {
    const book = parseBook(await (await fetch(bookUrl)).text());
    return book.ok ? book.value : undefined;
  } catch {
    return undefined;
  }
}

// Browsers hold back nested timers by 4 ms, but not a message to oneself.
const { port1, port2 } = new MessageChannel();
const waiting: (() => void)[] = [];
port2.onmessage = () => waiting.shift()?.();

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    if (ms > 0) return void setTimeout(resolve, ms);
    waiting.push(resolve);
    port1.postMessage(null);
  });
}

const { deviceMemory = Infinity } = navigator as { deviceMemory?: number };
const sizes = deviceMemory <= LITTLE_MEMORY ? TABLE_SIZES.medium : TABLE_SIZES.browser;

const api = {
  host: new EngineHost({ sizes, now: () => performance.now(), pause, loadBook }),
  /** Only the page knows where the app's files are. */
  setBookUrl(url: string): void {
    bookUrl = url;
  },
};
expose(api);

/** What the worker offers the page. */
export type MancalaWorkerApi = typeof api;
