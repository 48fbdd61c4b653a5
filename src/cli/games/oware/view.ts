// Oware in the terminal.
import type { Analyst } from '../../../games/oware/engine/analyst.js';
import { OWARE_KIND } from '../../../games/oware/kind.js';
import { owareComputer } from '../../../games/oware/play/computer.js';
import type { OwareService } from '../../../games/oware/play/responder.js';
import { SAVED_OWARE } from '../../../games/oware/play/save.js';
import { formatState } from '../../../games/oware/rules/notation.js';
import { threadClient } from '../../../node/threads/client.js';
import { SMALL_HEAP } from '../../../node/threads/start.js';
import type { SowingView, TerminalEngine } from '../sowing/view.js';

function startEngine(): TerminalEngine {
  const engine = threadClient<OwareService>('Oware engine', 'games/oware/node/worker', SMALL_HEAP);
  const oware: Analyst = (state, nodes, signal) =>
    engine.analyseNodes(formatState(state), nodes, signal);
  return {
    computer: (seed) => owareComputer(engine, seed),
    forReview: () => Promise.resolve({ oware }),
    close: () => engine.close(),
  };
}

export const OWARE_TERMINAL: SowingView = { kind: OWARE_KIND, saves: SAVED_OWARE, startEngine };
