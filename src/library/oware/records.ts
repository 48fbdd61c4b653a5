// Writing, reading and reviewing the record of an Oware game, for programs.
import { ok, unwrap, type Result } from '../../core/result.js';
import { localAnalyst } from '../../games/oware/engine/analyst.js';
import { OwareEngine } from '../../games/oware/engine/engine.js';
import { OWARE_KIND } from '../../games/oware/kind.js';
import { sinceCapture } from '../../games/oware/rules/notation.js';
import { owareRecord, replayOware } from '../../games/oware/rules/record.js';
import { storeOf, type Position } from '../../games/sowing/board.js';
import { refuse, orRefuse } from '../checks.js';
import { readGameOf, reviewGame, type RecordReview, type WithPlayers } from '../review.js';
import { formatPosition, startPosition } from './rules.js';
import { networkOf, type WeightsOptions } from './weights.js';

export type Review = RecordReview<number>;

export interface GameToRecord extends WithPlayers {
  /** The pits in the order of play. */
  readonly moves: readonly number[];
  /** In place of the usual start. */
  readonly start?: Position;
  /** Pits sown from `start` before the game began. Their positions count for repetition. */
  readonly opening?: readonly number[];
}

export interface RecordedGame extends GameToRecord {
  /** The position before each move, and then the last. */
  readonly positions: readonly Position[];
  readonly over: boolean;
  /** The stores in the last position, South's first. */
  readonly scores: readonly [number, number];
}

function lettersOf(name: string, pits: readonly number[]): string {
  if (!Array.isArray(pits) || !pits.every((pit) => /^[1-6]$/.test(String(pit))))
    refuse(`"${name}" is an array of pits, each from 1 to 6.`);
  return pits.join('');
}

/** A record as one line of JSON. Throws a RangeError for a game that cannot be played. */
export function formatRecord(game: GameToRecord): string {
  const { moves, start, opening = [], players } = game ?? {};
  const before = lettersOf('opening', opening);
  const board =
    start === undefined && !before ? undefined : formatPosition(start ?? startPosition());
  const record = owareRecord(
    lettersOf('moves', moves),
    before ? `${board} moves ${before}` : board,
  );
  const text = JSON.stringify({ ...record, players });
  orRefuse(parseRecord(text));
  return text;
}

/** Reads a record, a save or a finished game, and plays it through. */
export function parseRecord(text: string): Result<RecordedGame> {
  const read = readGameOf(OWARE_KIND, text);
  if (!read.ok) return read;
  const { record, players } = read.value;
  const replayed = replayOware(record);
  if (!replayed.ok) return replayed;
  const { game, start, state } = replayed.value;
  const moves = Array.from(record.moves, Number);
  const states = [start];
  for (const pit of moves) states.push(unwrap(game.play(states.at(-1)!, pit)).state);
  const before = sinceCapture(start);
  return ok({
    ...(record.start !== undefined && { start: before.start }),
    ...(before.moves !== '' && { opening: Array.from(before.moves, Number) }),
    ...(players.length > 0 && { players }),
    moves,
    positions: states.map(({ holes, turn }) => ({ holes, turn })),
    over: game.isOver(state),
    scores: [storeOf(state, 'south'), storeOf(state, 'north')],
  });
}

/** Judges every move, as `tiltsow review --json` does. It thinks in the calling thread. */
export async function reviewRecord(
  text: string,
  options: WeightsOptions = {},
): Promise<Result<Review>> {
  const read = readGameOf(OWARE_KIND, text);
  if (!read.ok) return read;
  const network = networkOf(options);
  if (!network.ok) return network;
  const engine = new OwareEngine(network.value);
  return reviewGame(read.value, { oware: localAnalyst(() => engine) });
}
