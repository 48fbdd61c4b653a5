// The value of a Mancala move in words.

/** A move's value for its player: `wins by 6`, `draws`, or for an estimate `about 4 ahead`. */
export function describeValue(value: number, proven: boolean): string {
  const margin = Math.abs(Math.round(value));
  if (margin === 0) return proven ? 'draws' : 'about level';
  if (proven) return `${value > 0 ? 'wins' : 'loses'} by ${margin}`;
  return `about ${margin} ${value > 0 ? 'ahead' : 'behind'}`;
}

/** What an opening leaves for the player who chooses a side: `the better side wins by 4`. */
export function describeOpening(value: number, proven: boolean): string {
  const outcome = describeValue(Math.abs(value), proven);
  if (Math.round(value) === 0) return proven ? 'best play draws' : `the game is ${outcome}`;
  return `the better side ${proven ? outcome : `is ${outcome}`}`;
}
