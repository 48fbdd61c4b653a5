// An Oware game as the engine plays it: a stack of boards, each seen from its mover's side.
//
// A board is four words, or sixteen bytes: the mover's six pits, the opponent's six, and the two stores.
import { opponentOf, pitHole, PITS, storeOf, type Position } from '../../sowing/board.js';
import { SEEDS, WINNING_SEEDS } from '../rules/position.js';

export const BOARD_WORDS = 4;
/** Every pit must be sown before a board can return. */
const SHORTEST_CYCLE = 12;
const FILTER_MASK = 2 ** 14 - 1;

/** By pit and count: what sowing adds to each of the three words of pits, and the last pit reached. */
const SOWINGS = new Int32Array(4 * 6 * (SEEDS + 1));
for (let pit = 0; pit < 6; pit++) {
  for (let seeds = 1; seeds <= SEEDS; seeds++) {
    const row = 4 * (pit * (SEEDS + 1) + seeds);
    const add = (to: number, count: number): void => {
      SOWINGS[row + (to >> 2)]! += count << (8 * (to & 3));
      SOWINGS[row + 3] = to;
    };
    add(pit, -seeds);
    for (let sown = 0; sown < seeds; sown++) add((pit + 1 + (sown % 11)) % 12, 1);
  }
}

/** The sum of the bytes of a word. */
const sumOf = (word: number): number => Math.imul(word, 0x01010101) >>> 24;

/** Pits are numbered from 0 here. */
export class PackedGame {
  readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly hashes: Int32Array;
  /** How many boards of the stack have each hash's low bits, so that few need comparing. */
  private readonly filter = new Uint16Array(FILTER_MASK + 1);
  /** The index in `words` of the latest board. */
  at = -BOARD_WORDS;

  /** `capacity` is the most boards that the stack will hold. */
  constructor(capacity: number) {
    this.words = new Int32Array(BOARD_WORDS * capacity);
    this.bytes = new Uint8Array(this.words.buffer);
    this.hashes = new Int32Array(capacity);
  }

  /** Begins again from the positions that a game has had, the latest last. */
  reset(positions: readonly Position[]): this {
    while (this.at >= 0) this.undo();
    for (const position of positions) {
      const sides = [position.turn, opponentOf(position.turn)];
      const pits = sides.flatMap((side) => PITS.map((pit) => position.holes[pitHole(side, pit)]!));
      const stores = sides.map((side) => storeOf(position, side));
      this.bytes.set([...pits, ...stores, 0, 0], 4 * (this.at + BOARD_WORDS));
      this.push();
    }
    return this;
  }

  private push(): void {
    const at = (this.at += BOARD_WORDS);
    const { words } = this;
    let hash = Math.imul(words[at]!, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15) ^ words[at + 1]!, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ words[at + 2]!, 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 16) ^ words[at + 3]!, 0x27d4eb2f);
    hash ^= hash >>> 15;
    this.hashes[at >> 2] = hash;
    this.filter[hash & FILTER_MASK]!++;
  }

  undo(): void {
    this.filter[this.hash & FILTER_MASK]!--;
    this.at -= BOARD_WORDS;
  }

  get hash(): number {
    return this.hashes[this.at >> 2]!;
  }

  /** Tells apart the boards that share a `hash`. */
  secondHash(): number {
    const { words, at } = this;
    const pits = Math.imul(words[at]!, 0x2c1b3c6d) + Math.imul(words[at + 1]!, 0x297a2d39);
    return (pits + Math.imul(words[at + 2]!, 0x165667b1)) ^ this.hash;
  }

  /** A bit for each pit that may be sown, whether or not the game has ended in another way. */
  legalPits(): number {
    const { words, bytes, at } = this;
    const mustFeed = ((words[at + 1]! >>> 16) | words[at + 2]!) === 0;
    let legal = 0;
    for (let pit = 0; pit < 6; pit++)
      legal |= (((mustFeed ? 5 - pit : 0) - bytes[4 * at + pit]!) >>> 31) << pit;
    return legal;
  }

  play(pit: number): void {
    const { words, bytes, at } = this;
    const next = at + BOARD_WORDS;
    const row = 4 * (pit * (SEEDS + 1) + bytes[4 * at + pit]!);
    const first = words[at]! + SOWINGS[row]!;
    const middle = words[at + 1]! + SOWINGS[row + 1]!;
    const last = words[at + 2]! + SOWINGS[row + 2]!;
    words[next] = (middle >>> 16) | (last << 16);
    words[next + 1] = (last >>> 16) | (first << 16);
    words[next + 2] = (first >>> 16) | (middle << 16);

    // The board has turned, so the pits that can be captured are now its first six.
    const landing = 4 * next + SOWINGS[row + 3]! - 6;
    let captured = 0;
    let hole = landing;
    while (hole >= 4 * next && bytes[hole]! >> 1 === 1) captured += bytes[hole--]!;
    if (captured > 0) {
      if (captured === sumOf(words[next]! + (last >>> 16))) captured = 0;
      else while (hole < landing) bytes[++hole] = 0;
    }
    const stores = words[at + 3]!;
    words[next + 3] = (stores >> 8) | (((stores & 0xff) + captured) << 8);
    this.push();
  }

  private isRepeated(): boolean {
    if (this.filter[this.hash & FILTER_MASK] === 1) return false;
    const { words, at } = this;
    for (let old = at - SHORTEST_CYCLE * BOARD_WORDS; old >= 0; old -= 2 * BOARD_WORDS) {
      if (words[old + 3] !== words[at + 3]) return false;
      const differs =
        (words[old]! ^ words[at]!) |
        (words[old + 1]! ^ words[at + 1]!) |
        (words[old + 2]! ^ words[at + 2]!);
      if (differs === 0) return true;
    }
    return false;
  }

  isOver(): boolean {
    const { words, at } = this;
    if (words[at + 3]! >> 8 >= WINNING_SEEDS) return true;
    const isOneSideEmpty =
      (words[at]! | (words[at + 1]! & 0xffff)) === 0 ||
      ((words[at + 1]! >>> 16) | words[at + 2]!) === 0;
    return (isOneSideEmpty && this.legalPits() === 0) || this.isRepeated();
  }

  /** For a game that is over: 1 if the mover has won, -1 if they have lost, and 0 for a draw. */
  outcome(): number {
    const { words, at } = this;
    const ownSeeds = sumOf(words[at]! + (words[at + 1]! & 0xffff)) + (words[at + 3]! & 0xff);
    return Math.sign(2 * ownSeeds - SEEDS);
  }
}
