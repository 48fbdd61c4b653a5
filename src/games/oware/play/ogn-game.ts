// An OGN file as a record with its players, and back.
import { ok, unwrap, type Result } from '../../../core/result.js';
import { checkName } from '../../../scores/name.js';
import { bySide, SIDES } from '../../sowing/board.js';
import { OWARE_KIND } from '../kind.js';
import { formatPosition, parseLine } from '../rules/notation.js';
import { formatOgn, parseOgn } from '../rules/ogn.js';
import { owareRecord, type OwareRecord } from '../rules/record.js';

interface NamedGame {
  readonly record: OwareRecord;
  /** By seat, or none. */
  readonly players: readonly { readonly name: string }[];
}

/** A name that cannot be used gives way to its seat's. */
export function parseOgnGame(text: string): Result<NamedGame> {
  const game = parseOgn(text);
  if (!game.ok) return game;
  const { start, moves, names } = game.value;
  const checked = SIDES.map((side) => checkName(names[side] ?? ''));
  const players = checked.map((name, seat) => ({
    name: name.ok ? name.value : OWARE_KIND.seats[seat]!,
  }));
  return ok({
    record: owareRecord(moves, start && formatPosition(start)),
    players: checked.some((name) => name.ok) ? players : [],
  });
}

/** For a record that replays. A FEN has no history, so moves that the start carries are played out. */
export function formatOgnGame({ record, players }: NamedGame): string {
  const before = record.start === undefined ? undefined : unwrap(parseLine(record.start));
  return formatOgn({
    ...(before && { start: before.start }),
    moves: (before?.moves ?? '') + record.moves,
    names: bySide(players.map(({ name }) => name)),
  });
}
