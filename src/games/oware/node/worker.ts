// The worker thread that runs the Oware engine.
import { answerCalls } from '../../../core/workers/answer.js';
import { CLOCK, PARENT } from '../../../node/threads/inside.js';
import { OwareResponder } from '../play/responder.js';
import { readShippedWeights } from './files.js';

answerCalls(new OwareResponder(async () => readShippedWeights(), CLOCK.now), PARENT);
