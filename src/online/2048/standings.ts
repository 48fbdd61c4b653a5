// The order of a race's players.

export interface Placing {
  readonly seat: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
}

export function placeOf(scores: readonly number[], seat: number): number {
  return scores.filter((score) => score > scores[seat]!).length + 1;
}

/** Best first, from the scores by seat. */
export function standings(scores: readonly number[]): Placing[] {
  return scores
    .map((_, seat) => ({ seat, place: placeOf(scores, seat) }))
    .sort((a, b) => a.place - b.place);
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
