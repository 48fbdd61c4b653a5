// The engines for a review on the calling thread. The same record always gets the same review.
import { localEngine } from '../coach/review/2048/local-engine.js';
import { fixedBudget } from '../coach/review/mancala/fixed-budget.js';
import type { ReviewEngines } from '../coach/review/review.js';
import { createAdvisor, type Advisor } from '../engines/2048/advisor.js';
import { hasNetwork } from '../engines/2048/service.js';
import { networksOrNote } from './engine-2048/files.js';
import { localSolver } from './engine-mancala/local-solver.js';

export function reviewEngines(warn?: (message: string) => void): ReviewEngines {
  const loaded = new Map<number, { advisor: Advisor; isTrained: boolean }>();
  async function load(size: number): Promise<boolean> {
    if (!loaded.has(size)) {
      const setup = await networksOrNote(size);
      loaded.set(size, {
        advisor: createAdvisor(setup),
        isTrained: hasNetwork(size) && !setup.note,
      });
    }
    return loaded.get(size)!.isTrained;
  }
  return {
    mancala: (rules) => fixedBudget(localSolver(rules, { warn }), rules),
    '2048': localEngine((size) => loaded.get(size)!.advisor, load),
  };
}
