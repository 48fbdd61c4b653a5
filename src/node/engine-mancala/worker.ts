// The worker thread that runs the Mancala engine.
import { MancalaResponder } from '../../engines/mancala/responder.js';
import { TABLE_SIZES } from '../../engines/mancala/solver.js';
import { answerCalls } from '../../workers/answer.js';
import { CLOCK, PARENT } from '../threads/inside.js';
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
