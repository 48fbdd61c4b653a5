// A hosted game as a versioned document. Older formats are migrated as each game is read.
import { checkDocument, documentText, plainDocument } from '../core/document.js';
import type { Result } from '../core/result.js';
import { parseJson } from '../core/schema.js';
import { HOSTED_MATCH_SCHEMA, HOSTED_RACE_SCHEMA, type HostedGame } from './hosted.js';
import { matchOrRace } from './protocol.js';

interface Format1 {
  series: { number: number; wins: Record<string, number>; draws: number };
  seats: ({ id: string } | null)[];
  position: { turn: 'south' | 'north' };
  movers: string;
  swappedAt: number | null;
  clock: { increment: number; waits: boolean; left: number[] } | null;
  offered: string[];
}

/** Format 1 has no time for each move, so a take-back of one can only undo its increment. */
function estimatedTimes({ clock, movers, swappedAt }: Format1): number[] {
  const { increment, waits, left } = structuredClone(clock!);
  const times: number[] = [];
  for (let ply = movers.length - 1; ply >= 0; ply--) {
    const seat = Number(movers[ply]);
    const ran = !waits || swappedAt !== null || movers.indexOf(movers[ply]!) < ply;
    left[seat] = times[ply] = Math.max(1000, left[seat]! - (ran ? increment * 1000 : 0));
  }
  return times;
}

function fromFormat1(data: object): object {
  const old = data as Format1;
  const { number, wins, draws } = old.series;
  const game = { ...old, numberInSeries: number, series: { wins, draws } };
  if ('runs' in data) return game;
  return {
    ...game,
    series: { wins: old.seats.map((seat) => wins[seat?.id ?? ''] ?? 0), draws },
    turn: ['south', 'north'].indexOf(old.position.turn),
    clock: old.clock && { ...old.clock, leftBefore: estimatedTimes(old) },
    declined: null,
    offered: old.offered.map((made) => ({ seat: Number(made[0]), kind: made.slice(2) })),
  };
}

const DOCUMENT = plainDocument<HostedGame>(
  'hosted game',
  matchOrRace(HOSTED_MATCH_SCHEMA, HOSTED_RACE_SCHEMA),
  [fromFormat1],
);

export function storedText(game: HostedGame): string {
  return documentText(DOCUMENT, game);
}

/** Fails with `damaged` or `newer-format`. */
export function parseStoredGame(text: string): Result<HostedGame> {
  const data = parseJson(text, DOCUMENT.title);
  // Format 1 had no such field.
  return data.ok ? checkDocument(DOCUMENT, { format: 1, ...(data.value as object) }) : data;
}
