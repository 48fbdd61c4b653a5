// What `tiltsow 2048 export` does.
import { isRecordOf } from '../../../../../core/game-kind.js';
import { unwrap } from '../../../../../core/result.js';
import { counted } from '../../../../../core/text.js';
import { KIND_2048 } from '../../../../../games/2048/kind.js';
import { formatVerseReplay } from '../../../../../games/2048/rules/verse.js';
import { writeFileSafely } from '../../../../../node/files.js';
import { readGame } from '../../../../io/game-input.js';
import { print, printJson } from '../../../../io/output.js';

export async function run(
  file: string,
  out: string | undefined,
  { json }: { readonly json?: boolean },
): Promise<void> {
  const { record } = await readGame(file);
  if (!isRecordOf(KIND_2048, record)) throw new Error('That is not a game of 2048.');
  const replay = unwrap(formatVerseReplay(record));
  const moves = record.moves.length;
  if (out !== undefined) await writeFileSafely(out, Buffer.from(replay, 'latin1'));
  if (json) printJson(out === undefined ? { moves, replay } : { moves, file: out });
  else print(out === undefined ? replay : `Wrote ${counted(moves, 'move')} to ${out}.`);
}
