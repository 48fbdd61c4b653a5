// What is said of a Mancala game as a whole: its result, and what decided it.
import { isOver, storeOf, type Position } from '../../../src/games/mancala/rules/position.js';
import { must, mustBe, type Claim } from '../audit.js';
import { NAMES } from '../transcript.js';
import { swingOf, worthOf, type ReviewedMove } from './values.js';

export interface Story {
  readonly moves: readonly ReviewedMove[];
  readonly end: Position;
}

function checkResult({ moves, end }: Story, name: string, ...said: string[]): void {
  const stores = [storeOf(end, 'south'), storeOf(end, 'north')];
  const truth = [...(name === NAMES[1] ? stores.toReversed() : stores), moves.length];
  must(isOver(end), 'the game is not over');
  mustBe('the stores and the number of moves', said.join(), truth.join());
}

function isWrongChoice(reviewed: ReviewedMove): boolean {
  return (
    reviewed.swapped !== undefined &&
    (reviewed.swapped ? worthOf(reviewed) > 0 : worthOf(reviewed) < 0)
  );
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
    ({ moves }, move, name, swing) => {
      mustBe('the last move to change the result', move, moves.findLastIndex(swingOf) + 1);
      const reviewed = moves[Number(move) - 1];
      must(reviewed, 'there is no such move');
      mustBe('the mover', name, reviewed.names[reviewed.position.turn]);
      mustBe('the change', swing, swingOf(reviewed)!);
    },
  ],
  [
    /(\w+) turned a win into a loss by (not )?swapping\./,
    ({ moves }, name, not) => {
      const reviewed = moves.find(isWrongChoice);
      must(reviewed?.swapped === !not, 'that choice was not made, or not wrong');
      mustBe('the second player', name, NAMES[reviewed.swapped ? 0 : 1]);
    },
  ],
  [
    /No move changed the result of perfect play\./,
    ({ moves }) =>
      must(!moves.some((reviewed) => swingOf(reviewed) ?? isWrongChoice(reviewed)), 'one did'),
  ],
];
