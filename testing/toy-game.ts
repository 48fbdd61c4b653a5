// A third game, for tests of what all games share: take one or two from a heap; the last one wins.
import * as v from 'valibot';
import type { GameKind } from '../src/core/game-kind.js';
import type { Game } from '../src/core/game.js';
import { RECORD_FIELDS, unknownRule, type BaseRecord } from '../src/core/record.js';
import { fail, ok } from '../src/core/result.js';
import { wholeNumber } from '../src/core/stored.js';
import { resume, startTimeline } from '../src/core/timeline.js';

interface NimRecord extends BaseRecord {
  readonly game: 'nim';
  readonly rules: { readonly heap: number };
}

interface Heap {
  readonly left: number;
  readonly turn: number;
}

const takesFrom = ({ left }: Heap): number[] => [1, 2].filter((count) => count <= left);

const RULES: Game<Heap, number, { took: number }> = {
  legalMoves: takesFrom,
  isOver: ({ left }) => left === 0,
  play: (heap, took) =>
    takesFrom(heap).includes(took)
      ? ok({ state: { left: heap.left - took, turn: 1 - heap.turn }, events: [{ took }] })
      : fail('too-many', 'Take one or two of those that are left.'),
  letterOf: String,
  moveOf: (letter) => (/^[12]$/.test(letter) ? Number(letter) : undefined),
};

export function nimRecord(heap: number): NimRecord {
  return { format: 1, game: 'nim', rules: { heap }, moves: '' };
}

export const NIM: GameKind<NimRecord, Heap, number, { took: number }> = {
  name: 'nim',
  title: 'Nim',
  seats: ['First', 'Second'],
  recordSchema: v.object({
    ...RECORD_FIELDS,
    game: v.literal('nim'),
    rules: v.strictObject({ heap: wholeNumber(1, 99) }, unknownRule),
  }),
  variants: {
    label: 'Heap',
    standard: 'heap-of-21',
    own: /^heap-of-/,
    of: ({ rules }) => `heap-of-${rules.heap}`,
  },
  replay: ({ rules, moves }) => resume(startTimeline(RULES, { left: rules.heap, turn: 0 }), moves),
  seatToMove: ({ left, turn }) => (left === 0 ? null : turn),
  scores: ({ left, turn }) => [0, 1].map((seat) => Number(left === 0 && seat !== turn)),
};
