// `tiltsow scores`: the top five of each game, or every entry of one.
import { GAME_NAMES, type GameName } from '../../core/game.js';
import { counted } from '../../core/text.js';
import { kindOf } from '../../games/registry.js';
import type { ScoreEntry } from '../../scores/entry.js';
import { rank, TOP_COUNT, variantsOf, type Selection } from '../../scores/ranking.js';
import { describeTable } from '../../scores/variant.js';
import { print } from '../io/output.js';
import { readEntries, selectionOf, type ScoresOptions } from './scores-shared.js';

async function textOf(
  entries: readonly ScoreEntry[],
  selection: Selection,
  limit: number,
): Promise<string> {
  // Its tables of character widths are slow to load, and JSON has no need of them.
  const { scoreTableLines } = await import('../score-table.js');
  const { game, variant } = selection;
  const ranked = rank(entries, selection);
  const count = ranked.length === 0 ? 'no scores yet' : counted(ranked.length, 'entry', 'entries');
  const title = `${describeTable(game, variant)}: ${ranked.length > limit ? `top ${limit} of ` : ''}${count}`;
  const maxWidth = process.stdout.columns || Infinity;
  const table = ranked.length === 0 ? [] : scoreTableLines(ranked.slice(0, limit), { maxWidth });
  const others = variantsOf(entries, game).filter((other) => other !== variant);
  const footer = others.length === 0 ? [] : [`Other variants: ${others.join(', ')}`];
  return [title].concat(table, footer).join('\n');
}

/** A variant belongs to one game, so naming it is enough. */
function gamesMeant(options: ScoresOptions): readonly GameName[] {
  if (options.game) return [options.game];
  const owners = GAME_NAMES.filter((game) => {
    const { standard, own } = kindOf({ game }).variants;
    const variant = selectionOf(game, options).variant!;
    return variant === standard || own.test(variant);
  });
  return owners.length > 0 ? owners : GAME_NAMES;
}

export async function listCommand(options: ScoresOptions): Promise<void> {
  const entries = await readEntries();
  const limit = options.game ? Infinity : TOP_COUNT;
  const selections = gamesMeant(options).map((game) => selectionOf(game, options));
  if (!options.json) {
    const tables = selections.map((selection) => textOf(entries, selection, limit));
    return print((await Promise.all(tables)).join('\n\n'));
  }
  const listed = selections.flatMap((selection) => rank(entries, selection).slice(0, limit));
  if (listed.length > 0) print(listed.map((entry) => JSON.stringify(entry)).join('\n'));
}
