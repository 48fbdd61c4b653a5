// `tiltsow scores delete`: removes a name's highest or lowest entry.
import { unwrap } from '../../core/result.js';
import { formatNumber } from '../../core/text.js';
import { deleteScore } from '../../node/scores/store.js';
import { describeTable } from '../../scores/variant.js';
import { print, printJson } from '../io/output.js';
import { selectionOf, type ScoresOptions } from './scores-shared.js';

export async function deleteCommand(
  name: string,
  options: ScoresOptions & { readonly highest?: boolean; readonly lowest?: boolean },
): Promise<void> {
  const { game, highest, lowest } = options;
  if (!game) throw new Error('Say which game, with --game 2048 or --game mancala.');
  if (!highest && !lowest) throw new Error('Say which score, with --highest or --lowest.');
  const which = highest ? 'highest' : 'lowest';
  const entry = unwrap(await deleteScore({ ...selectionOf(game, options), name, which }));
  if (options.json) return printJson(entry);
  const table = describeTable(game, entry.variant);
  print(`Deleted ${entry.name}'s ${which} score, ${formatNumber(entry.score)}, from ${table}.`);
}
