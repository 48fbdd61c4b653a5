// The grade of a Mancala move and the statements of its comment. An estimate is not recognised.
import type { Said, Statement } from '../../../src/coach/review/statement.js';
import { legalPits } from '../../../src/games/mancala/rules/position.js';
import { must, mustBe, find, statementsIn } from '../audit.js';
import { ofPlayed, REASONS, type Evidence } from './reasons.js';
import {
  leadIn,
  lossOf,
  swingOf,
  worthOf,
  worthOfPit,
  type MancalaClaims,
  type Outcome,
  type ReviewedMove,
} from './values.js';

/** The pit that the comment on an error prefers, which it names last. */
export function betterIn(comment: Said): number {
  const named = statementsIn(comment).findLast(
    ({ id }) => id === 'better' || id === 'afterOpening',
  );
  return Number(named?.params['pit']);
}

/** The statement that gives an error's reason. */
export function reasonIn(comment: Said): Statement | undefined {
  return find(comment, ...Object.keys(REASONS));
}

function checkBest(reviewed: ReviewedMove, said: Outcome & { pit: number }): void {
  mustBe(`the value of pit ${said.pit}`, leadIn(said), worthOfPit(reviewed, said.pit));
  mustBe('the best value', leadIn(said), worthOf(reviewed));
}

function checkChoice(reviewed: ReviewedMove, swapped: boolean, said: Outcome): void {
  must(reviewed.swapped === swapped, `there was ${swapped ? 'no' : 'a'} swap`);
  const value = swapped ? 0 - worthOf(reviewed) : worthOf(reviewed);
  mustBe('the value of the side chosen', leadIn(said), value);
}

function checkForced({ position }: ReviewedMove): void {
  mustBe('the number of moves', 1, legalPits(position).length);
}

function checkEvenness(reviewed: ReviewedMove, isProven: boolean, isEvenest: boolean): void {
  must(isProven && reviewed.isOpening, 'that is not recognised');
  must((lossOf(reviewed) === 0) === isEvenest, `the loss is ${lossOf(reviewed)}`);
}

export const COMMENTS: MancalaClaims<ReviewedMove & Evidence> = {
  ...REASONS,
  onlyMove: ofPlayed((reviewed) => checkForced(reviewed)),
  best: ofPlayed((reviewed, said) => checkBest(reviewed, said)),
  gaveUp: ofPlayed((reviewed, { stones }) => mustBe('the loss', stones, lossOf(reviewed))),
  better(reviewed, said) {
    checkBest(reviewed, said);
    must(lossOf(reviewed) > 0, 'the pit played is as good');
  },
  turned: (reviewed, { change }) => mustBe('the change', change, swingOf(reviewed) ?? 'none'),
  evenest: ofPlayed((reviewed, { isProven }) => checkEvenness(reviewed, isProven, true)),
  uneven: ofPlayed((reviewed, { isProven }) => checkEvenness(reviewed, isProven, false)),
  afterOpening(reviewed, said) {
    const worth = worthOfPit(reviewed, said.pit);
    mustBe('the better side’s lead', leadIn(said), Math.abs(worth));
    if (said.pit !== reviewed.played) mustBe('the best value', worth, worthOf(reviewed));
  },
  swapped: (reviewed, said) => checkChoice(reviewed, true, said),
  kept: (reviewed, said) => checkChoice(reviewed, false, said),
};

export const GRADES: MancalaClaims<ReviewedMove> = {
  gradeForced: checkForced,
  gradeBest: (reviewed) => mustBe('the loss', 0, lossOf(reviewed)),
  gradeError: (reviewed, { stones }) => mustBe('the loss', stones, lossOf(reviewed)),
};
