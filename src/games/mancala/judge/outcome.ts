// A Mancala value as the parameters of a message.

/** The first three are proven, and the rest estimated. */
export type Outcome = 'win' | 'draw' | 'loss' | 'ahead' | 'level' | 'behind';

export function outcomeOf(value: number, isProven: boolean): { outcome: Outcome; margin: number } {
  const lead = Math.round(value);
  const outcomes: Outcome[] = isProven ? ['loss', 'draw', 'win'] : ['behind', 'level', 'ahead'];
  return { outcome: outcomes[Math.sign(lead) + 1]!, margin: Math.abs(lead) };
}
