// A 2048 fault in words, and the cells that it concerns.
import { counted } from '../../../core/text.js';
import type { Grid } from '../rules/grid.js';
import type { TiltReason } from './faults.js';

type Phrase = readonly [verb: string, past: string, rest: string];
type Tense = 'past' | 'conditional';

function inTense([verb, past, rest]: Phrase, tense: Tense): string {
  return `${tense === 'past' ? past : `would ${verb}`} ${rest}`;
}

function describeChance(chance: number): string {
  const percent = Math.min(99, Math.round(100 * chance));
  return `${/^(8|11$|18$)/.test(String(percent)) ? 'an' : 'a'} ${percent}% chance`;
}

function endAtOnce({ cells: [cell], values: [chance = 0] }: TiltReason): Phrase {
  const odds =
    chance === 1 ? 'where it ends the game' : `with ${describeChance(chance)} of ending the game`;
  return [
    'send',
    'sent',
    `the next tile to row ${cell!.row + 1}, column ${cell!.col + 1}, ${odds}`,
  ];
}

function deadEnd({ values: [chance = 0, moves = 0] }: TiltReason): Phrase {
  const odds = chance === 1 ? 'sure to be' : `${describeChance(chance)} of being`;
  return [
    'head',
    'headed',
    `for a dead end: ${odds} stuck within ${counted(moves, 'move')}, however well played`,
  ];
}

const FAULTS: Record<
  Exclude<TiltReason['kind'], 'riskedEnd' | 'deadEnd'>,
  (...values: number[]) => Phrase
> = {
  leftCorner: (tile) => ['pull', 'pulled', `the ${tile} out of its corner`],
  missedCorner: (tile) => ['miss', 'missed', `the chance to put the ${tile} in a corner`],
  brokeChain: (larger, smaller) => [
    'part',
    'parted',
    `the ${smaller} from the ${larger} next to it`,
  ],
  missedMerge: (tile = 0) => ['miss', 'missed', `merging two ${tile}s into ${2 * tile}`],
  missedPair: (tile) => ['end', 'ended', `with two ${tile}s apart that could be side by side`],
  trapped: (tile, one, other) => [
    'trap',
    'trapped',
    `the ${tile} between the ${one} and the ${other}`,
  ],
  displaced: (tile) => ['slide', 'slid', `the ${tile} out of its place`],
};

/** The rest of a sentence that begins "Tilting left". */
export function describeFault(reason: TiltReason, tense: Tense = 'past'): string {
  const { kind, values } = reason;
  if (kind === 'riskedEnd') return inTense(endAtOnce(reason), tense);
  return inTense(kind === 'deadEnd' ? deadEnd(reason) : FAULTS[kind](...values), tense);
}

/** The cells to mark on the board before the tilt. A dead end has none: its cells are those after it. */
export function cellsToMark(reason: TiltReason | undefined): TiltReason['cells'] {
  return reason && reason.kind !== 'deadEnd' ? reason.cells : [];
}

/** The index of each cell, counted row by row. */
export function placesOf(cells: TiltReason['cells'], size: Grid['length']): number[] {
  return cells.map(({ row, col }) => row * size + col);
}
