// Games of the Oware engine against itself, kept as boards with a chance of winning to learn.
import { chanceOf, type Network } from '../../src/games/oware/engine/network.js';
import { BOARD_WORDS, PackedGame } from '../../src/games/oware/engine/packed-game.js';
import { MAX_PLIES, Search } from '../../src/games/oware/engine/search.js';
import { startPosition } from '../../src/games/oware/rules/position.js';

const MAX_RANDOM_OPENING = 11;
const RANDOM_MOVE_RATE = 0.02;
/** A longer game is cut off, at its search's value. */
const MAX_MOVES = 400;
/** A board's target is this much its search's value, and otherwise the next board's target. */
const SEARCH_SHARE = 0.3;

export class SelfPlay {
  readonly boards: Uint8Array;
  readonly targets: Float32Array;
  /** How many boards have been played. The latest `targets.length` are kept. */
  count = 0;
  private readonly words: Int32Array;
  private readonly search: Search;
  private readonly game = new PackedGame(MAX_MOVES + MAX_PLIES + 1);

  constructor(
    network: Network,
    capacity: number,
    private readonly random: () => number,
  ) {
    this.words = new Int32Array(BOARD_WORDS * capacity);
    this.boards = new Uint8Array(this.words.buffer);
    this.targets = new Float32Array(capacity);
    this.search = new Search(network, 12);
  }

  private randomPit(): number {
    const legal = this.game.legalPits();
    for (;;) {
      const pit = Math.floor(6 * this.random());
      if ((legal >> pit) & 1) return pit;
    }
  }

  playGame(depth: number): void {
    const game = this.game.reset([startPosition()]);
    const opening = Math.floor((MAX_RANDOM_OPENING + 1) * this.random());
    const moves: { chance: number; isBest: boolean }[] = [];
    while (!game.isOver() && moves.length < MAX_MOVES) {
      const { best, value } = this.search.run(game, { depth });
      const isRandom = moves.length < opening || this.random() < RANDOM_MOVE_RATE;
      const pit = isRandom ? this.randomPit() : best;
      moves.push({ chance: chanceOf(value), isBest: pit === best });
      game.play(pit);
    }
    let target = game.isOver() ? (game.outcome() + 1) / 2 : 1 - moves.at(-1)!.chance;
    for (const { chance, isBest } of moves.reverse()) {
      game.undo();
      target = isBest ? SEARCH_SHARE * chance + (1 - SEARCH_SHARE) * (1 - target) : chance;
      const place = this.count++ % this.targets.length;
      this.targets[place] = target;
      for (let word = 0; word < BOARD_WORDS; word++)
        this.words[BOARD_WORDS * place + word] = game.words[game.at + word]!;
    }
  }
}
