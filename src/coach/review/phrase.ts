// What a move does, said of one that was played or of one that might be.
export type Phrase = readonly [verb: string, past: string, rest: string];
export type Tense = 'past' | 'conditional';

export function inTense([verb, past, rest]: Phrase, tense: Tense): string {
  return `${tense === 'past' ? past : `would ${verb}`} ${rest}`;
}
