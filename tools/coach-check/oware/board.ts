// Oware's rules once more, written apart from the game's, so that the two cannot share a fault.

/** Both rows in sowing order from South's pit 1, the stores by seat, and the boards since the start. */
export interface Board {
  readonly pits: readonly number[];
  readonly stores: readonly number[];
  readonly seat: number;
  readonly earlier: readonly string[];
}

export interface Turn {
  readonly pit: number;
  readonly before: Board;
  readonly after: Board;
  readonly sown: number;
  /** The places in `pits` that were captured, the last seed's first. */
  readonly taken: readonly number[];
  readonly captured: number;
  readonly isGrandSlam: boolean;
  readonly isRepeat: boolean;
  /** By seat, the seeds that were kept as the game ended. */
  readonly kept: readonly number[];
}

export const START: Board = {
  pits: Array<number>(12).fill(4),
  stores: [0, 0],
  seat: 0,
  earlier: [],
};

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
const keyOf = ({ pits, seat }: Pick<Board, 'pits' | 'seat'>): string => `${seat} ${pits.join()}`;

export const rowOf = (pits: readonly number[], seat: number): number[] =>
  pits.slice(6 * seat, 6 * seat + 6);

export function movesOf({ pits, stores, seat }: Board): number[] {
  if (Math.max(...stores) > 24) return [];
  const isStarved = sum(rowOf(pits, 1 - seat)) === 0;
  return rowOf(pits, seat).flatMap((seeds, at) =>
    seeds > 0 && (!isStarved || at + seeds > 5) ? at + 1 : [],
  );
}

export function turnOf(before: Board, pit: number): Turn {
  const { seat } = before;
  const [pits, stores, from] = [[...before.pits], [...before.stores], 6 * seat + pit - 1];
  const sown = pits.splice(from, 1, 0)[0]!;
  const path = Array.from({ length: sown }, (_, seed) => (from + 1 + (seed % 11)) % 12);
  for (const place of path) pits[place]!++;
  let taken: number[] = [];
  for (let at = path.at(-1)!; Math.floor(at / 6) === 1 - seat && pits[at]! >> 1 === 1; at--)
    taken.push(at);
  const seedsTaken = (): number => sum(taken.map((at) => pits[at]!));
  const isGrandSlam = taken.length > 0 && seedsTaken() === sum(rowOf(pits, 1 - seat));
  if (isGrandSlam) taken = [];
  const captured = seedsTaken();
  stores[seat]! += captured;
  for (const at of taken) pits[at] = 0;

  const board = { pits, stores, seat: 1 - seat, earlier: [...before.earlier, keyOf(before)] };
  const isRepeat = board.earlier.includes(keyOf(board));
  const isSwept = isRepeat || (movesOf(board).length === 0 && stores[seat]! <= 24);
  const kept = [0, 1].map((each) => (isSwept ? sum(rowOf(pits, each)) : 0));
  const after = isSwept
    ? { ...board, pits: pits.map(() => 0), stores: stores.map((seeds, at) => seeds + kept[at]!) }
    : board;
  return { pit, before, after, sown, taken, captured, isGrandSlam, isRepeat, kept };
}

/** The longest run of moves in a row of pits that sows nothing past its end. */
export function longestWait(row: readonly number[], known = new Map<string, number>()): number {
  let longest = known.get(row.join());
  if (longest !== undefined) return longest;
  longest = 0;
  for (const [at, seeds] of row.entries()) {
    if (seeds === 0 || at + seeds > 5) continue;
    const next = row.with(at, 0);
    for (let step = 1; step <= seeds; step++) next[at + step]!++;
    longest = Math.max(longest, 1 + longestWait(next, known));
  }
  known.set(row.join(), longest);
  return longest;
}
