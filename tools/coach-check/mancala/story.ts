// What is said of a Mancala game as a whole: its result, and what decided it.
import { isOver, storeOf, type Position } from '../../../src/games/mancala/rules/position.js';
import type * as shared from '../../../src/messages/compiled/comments.js';
import { must, mustBe, type Claims } from '../audit.js';
import { NAMES } from '../transcript.js';
import { swingOf, worthOf, type MancalaClaims, type ReviewedMove } from './values.js';

export interface Story {
  readonly moves: readonly ReviewedMove[];
  readonly end: Position;
}

type Result = { name: string; own: number; other: number; moves: number };

function checkResult({ moves, end }: Story, said: Result): void {
  const stores = [storeOf(end, 'south'), storeOf(end, 'north')];
  const truth = [...(said.name === NAMES[1] ? stores.toReversed() : stores), moves.length];
  must(isOver(end), 'the game is not over');
  must(
    NAMES.some((name) => name === said.name),
    'nobody has that name',
  );
  mustBe(
    'the stores and the number of moves',
    [said.own, said.other, said.moves].join(),
    truth.join(),
  );
}

function isWrongChoice(reviewed: ReviewedMove): boolean {
  return (
    reviewed.swapped !== undefined &&
    (reviewed.swapped ? worthOf(reviewed) > 0 : worthOf(reviewed) < 0)
  );
}

export const RESULTS: Claims<typeof shared, Story> = {
  wins(story, said) {
    checkResult(story, said);
    must(said.own > said.other, 'that is no win');
  },
  draw: (story, { each, moves }) =>
    checkResult(story, { name: NAMES[0], own: each, other: each, moves }),
};

export const OVERVIEWS: MancalaClaims<Story> = {
  turnedOnMove({ moves }, { move, name, change }) {
    mustBe('the last move to change the result', move, moves.findLastIndex(swingOf) + 1);
    const reviewed = moves[move - 1];
    must(reviewed, 'there is no such move');
    mustBe('the mover', name, reviewed.names[reviewed.position.turn]);
    mustBe('the change', change, swingOf(reviewed));
  },
  lostByChoice({ moves }, { name, swapped }) {
    must(moves.find(isWrongChoice)?.swapped === swapped, 'that choice was not made, or not wrong');
    mustBe('the second player', name, NAMES[swapped ? 0 : 1]);
  },
  unchanged: ({ moves }) =>
    must(!moves.some((reviewed) => swingOf(reviewed) ?? isWrongChoice(reviewed)), 'one did'),
};
