// What is said of a Mancala game as a whole: its result, and what decided it.
import { isOver, storeOf, type Position } from '../../../src/games/mancala/position.js';
import { must, mustBe, type Claim } from '../claims.js';
import { NAMES } from '../transcript.js';
import { swingOf, worthOf, type Fork } from './fork.js';

export interface Story {
  readonly forks: readonly Fork[];
  readonly end: Position;
}

function checkResult({ forks, end }: Story, name: string, ...said: string[]): void {
  const stores = [storeOf(end, 'south'), storeOf(end, 'north')];
  const truth = [...(name === NAMES[1] ? stores.toReversed() : stores), forks.length];
  must(isOver(end), 'the game is not over');
  mustBe('the stores and the number of moves', said.join(), truth.join());
}

function isWrongChoice(fork: Fork): boolean {
  return fork.swapped !== undefined && (fork.swapped ? worthOf(fork) > 0 : worthOf(fork) < 0);
}

export const ENDINGS: readonly Claim<Story>[] = [
  [
    /(Ada|Bo) wins (\d+) to (\d+), in (\d+) moves?\./,
    (story, name, own, other, length) => {
      checkResult(story, name, own, other, length);
      must(Number(own) > Number(other), 'that is no win');
    },
  ],
  [
    /A draw, (\d+) each, in (\d+) moves?\./,
    (story, each, length) => checkResult(story, NAMES[0], each, each, length),
  ],
  [
    /On move (\d+), (\w+) turned (.+)\./,
    ({ forks }, move, name, swing) => {
      mustBe('the last move to change the result', move, forks.findLastIndex(swingOf) + 1);
      const fork = forks[Number(move) - 1];
      must(fork, 'there is no such move');
      mustBe('the mover', name, fork.names[fork.position.turn]);
      mustBe('the change', swing, swingOf(fork)!);
    },
  ],
  [
    /(\w+) turned a win into a loss by (not )?swapping\./,
    ({ forks }, name, not) => {
      const fork = forks.find(isWrongChoice);
      must(fork?.swapped === !not, 'that choice was not made, or not wrong');
      mustBe('the second player', name, NAMES[fork.swapped ? 0 : 1]);
    },
  ],
  [
    /No move changed the result of perfect play\./,
    ({ forks }) => must(!forks.some((fork) => swingOf(fork) ?? isWrongChoice(fork)), 'one did'),
  ],
];
