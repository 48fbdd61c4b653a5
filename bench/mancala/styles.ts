// Each level's traits, how often it finds a best pit, and how long it thinks.
import { analyse } from '../../src/games/mancala/engine/analysis.js';
import { fallibleMove } from '../../src/games/mancala/engine/levels.js';
import { LEVELS } from '../../src/games/mancala/engine/service.js';
import type { PitMeasure } from '../../src/games/mancala/engine/pit-measures.js';
import { OPENING_STONES } from '../../src/games/mancala/engine/levels.js';
import { finish } from '../../src/games/mancala/engine/work.js';
import { stonesInPlay } from '../../src/games/mancala/rules/position.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { localSolver } from '../../src/games/mancala/node/local-solver.js';
import { check, describeTimes, scratchFolder } from '../support/report.js';
import { samplePositions, shareOfTop, TRAITS } from './traits.js';

const GAMES = 40;
/** With more stones, proving every pit takes too long. */
const SOLVED_STONES = 42;

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

export async function measureStyles(): Promise<void> {
  const positions = await samplePositions(GAMES);
  console.log(`\nStyles, in ${positions.length} positions`);
  const levels = LEVELS.filter((level) => level !== 'perfect');
  const choices = levels.map((level) => {
    const times: number[] = [];
    const pits = positions.map((position, at) => {
      const start = performance.now();
      const { pit } = fallibleMove(position, DEFAULT_RULES, level, `${at}`);
      times.push(performance.now() - start);
      return pit;
    });
    console.log(`${level} replies: ${describeTimes(times)}`);
    return { level, pits };
  });

  for (const [owner, [description, measure]] of Object.entries(TRAITS)) {
    const [first, second] = choices
      .map(({ level, pits }) => ({ level, share: shareOfTop(positions, pits, measure) }))
      .sort((a, b) => b.share - a.share);
    const shares = [first!, second!].map(({ level, share }) => `${level} ${percent(share)}`);
    check(first!.level === owner, `Who ${description}: ${shares.join(', then ')}`);
  }

  process.env['TILTSOW_HOME'] = scratchFolder();
  const solver = localSolver(DEFAULT_RULES);
  const solved = new Map(
    positions
      .filter((position) => stonesInPlay(position) <= SOLVED_STONES)
      .map((position) => [position, finish(analyse(solver, { position, line: 'move' })).pits]),
  );
  const valueWhere =
    (isWanted: (stones: number) => boolean): PitMeasure =>
    (position, pit) =>
      (isWanted(stonesInPlay(position)) && solved.get(position)?.[pit]) || 0;
  const phases = [
    valueWhere((stones) => stones >= OPENING_STONES),
    valueWhere((stones) => stones < OPENING_STONES),
  ];
  for (const { level, pits } of choices) {
    const [early, late] = phases.map((value) => percent(shareOfTop(positions, pits, value)));
    console.log(`${level} plays a best pit: ${early} early, ${late} late`);
  }
}
