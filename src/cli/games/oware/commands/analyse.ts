// `tiltsow oware analyse`: the mover's chance after each pit.
import type { Command } from 'commander';
import { withExample } from '../../../flags.js';
import { print, printJson } from '../../../io/output.js';
import { SIDE_TITLES } from '../../sowing/commands/positions.js';
import { searchPositions, withSearch, type SearchOptions } from './positions.js';

function run(words: readonly string[], options: SearchOptions): Promise<void> {
  return searchPositions(words, options, (engine, state, shouldStop) => {
    const { best, pits, depth } = engine.analyse(state, { shouldStop });
    if (options.json) return printJson({ best, pits, depth });
    print(`${SIDE_TITLES[state.turn]} to move. Estimated chances, with a draw as half a win:`);
    for (const [pit, chance] of Object.entries(pits)) {
      const percent = `${(100 * chance).toFixed(1)}%`.padStart(6);
      print(`  Pit ${pit} ${percent}${Number(pit) === best ? '  best' : ''}`);
    }
  });
}

export function define(command: Command): void {
  withExample(
    withSearch(command.action(run), 'how long to think'),
    'tiltsow oware analyse',
    'tiltsow oware analyse "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s moves 6625" --time 5 --json',
  );
}
