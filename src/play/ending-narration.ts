// Words that the endings of all games share.
import * as say from '../messages/compiled/results.js';
import type { Place } from '../scores/ranking.js';

const RECORDS = { table: say.highScore, name: say.personalBest };

export function describeRecord(place: Place | undefined): string | undefined {
  return place?.record ? RECORDS[place.record] : undefined;
}

/** Whole seconds, as `2:05` or `1:02:05`. */
export function formatPlayed(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** `31 moves in 4:05`, or only the moves of a game that was not timed. */
export function describeLength({
  timeline,
  playedMs,
}: {
  readonly timeline: { readonly moves: string };
  readonly playedMs?: number | undefined;
}): string {
  const count = timeline.moves.length;
  return playedMs === undefined
    ? say.moves({ count })
    : say.movesInTime({ count, time: formatPlayed(playedMs) });
}
