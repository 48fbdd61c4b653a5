// The worker thread that runs the Mancala engine.
import { MancalaResponder } from '../engine/responder.js';
import { TABLE_SIZES } from '../engine/solver.js';
import { answerCalls } from '../../../core/workers/answer.js';
import { CLOCK, PARENT } from '../../../node/threads/inside.js';
import { layerCache, readBook } from './files.js';

const responder = new MancalaResponder({
  ...CLOCK,
  sizes: TABLE_SIZES.large,
  cache: layerCache(),
  loadBook() {
    const book = readBook();
    return Promise.resolve(book.ok ? book.value : undefined);
  },
});

answerCalls(responder, PARENT);
