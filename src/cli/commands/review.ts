// `tiltsow review`: judges every move of a record.
import { isGameLink, parseGameLink, parseSharedGame } from '../../session/shared-game.js';
import type { SharedGame } from '../../session/shared-game.js';
import { MAX_RECORD_BYTES } from '../../core/record.js';
import { unwrap } from '../../core/result.js';
import { readInput } from '../io/input.js';
import { print, printJson, showProgress } from '../io/output.js';
import { judge2048, judgeMancala } from '../review/judge.js';
import { reportAsJson, reportAsText } from '../review/report.js';

/** The command's flags. */
export interface ReviewOptions {
  readonly all?: boolean;
  readonly json?: boolean;
}

async function readGame(file: string): Promise<SharedGame> {
  const text = isGameLink(file) ? file : await readInput(file, MAX_RECORD_BYTES);
  return unwrap(isGameLink(text) ? await parseGameLink(text) : parseSharedGame(text));
}

/** Runs the command. The same record always gets the same review. */
export async function run(file: string, { all = false, json }: ReviewOptions): Promise<void> {
  const game = await readGame(file);
  const { record } = game;
  const judged =
    record.game === 'mancala' ? await judgeMancala(game, record) : await judge2048(game, record);
  showProgress('');
  if (json) printJson(reportAsJson(judged));
  else print(reportAsText(judged, all));
}
