// The web worker that runs the Oware engine.
import { answerCalls } from '../../../../core/workers/answer.js';
import { SHIPPED_WEIGHTS } from '../../../../games/oware/engine/engine.js';
import { OwareResponder } from '../../../../games/oware/play/responder.js';
import * as say from '../../../../messages/compiled/engines.js';
import { assetUrl, CLOCK, PAGE } from '../../../platform/engines/inside-worker.js';

async function loadWeights(): Promise<Uint8Array> {
  const response = await fetch(assetUrl(SHIPPED_WEIGHTS)).catch(() => undefined);
  if (!response?.ok) throw new Error(say.notLoaded);
  return new Uint8Array(await response.arrayBuffer());
}

answerCalls(new OwareResponder(loadWeights, CLOCK.now), PAGE);
