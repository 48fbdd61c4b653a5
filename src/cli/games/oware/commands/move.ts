// `tiltsow oware move`: the computer's move at one level.
import { randomUUID } from 'node:crypto';
import { Option, type Command } from 'commander';
import { LEVELS, type Level } from '../../../../games/oware/opponents.js';
import { withExample } from '../../../flags.js';
import { print, printJson } from '../../../io/output.js';
import { searchPositions, withSearch, type SearchOptions } from './positions.js';

interface MoveOptions extends SearchOptions {
  readonly level: Level;
  readonly seed?: string;
}

function run(words: readonly string[], options: MoveOptions): Promise<void> {
  return searchPositions(words, options, (engine, state, shouldStop) => {
    const pit = engine.move(state, options.level, options.seed ?? randomUUID(), shouldStop);
    if (options.json) printJson({ pit });
    else print(`Pit ${pit}`);
  });
}

export function define(command: Command): void {
  command
    .addOption(new Option('--level <level>', 'who plays').choices(LEVELS).makeOptionMandatory())
    .option('--seed <seed>', 'makes the move repeatable (default: a random one)')
    .action(run);
  withExample(
    withSearch(command, 'how long expert and master think'),
    'tiltsow oware move --level master --time 0.5',
    'tiltsow oware move "4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s moves 6625" --level casual --seed 7',
  );
}
