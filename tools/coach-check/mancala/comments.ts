// The grade of a Mancala move and the sentences of its comment. An estimate is not recognised.
import { legalPits } from '../../../src/games/mancala/rules/position.js';
import { must, mustBe, verify, type Claim } from '../audit.js';
import { lossOf, readValue, swingOf, worthOf, worthOfPit, type ReviewedMove } from './values.js';
import { REASONS, type Evidence } from './reasons.js';

/** The pit that a comment prefers. */
export function betterIn(comment: string): number {
  return Number(/(?:; pit|After pit) (\d)/.exec(comment)?.[1]);
}

/** The sentence that gives an error's reason. */
export function reasonIn(comment: string): string | undefined {
  return /Pit \d (?!gave up)[^.]+; pit [^.]+\./.exec(comment)?.[0];
}

function checkBest(reviewed: ReviewedMove, pit: string, outcome: string): void {
  mustBe(`the value of pit ${pit}`, readValue(outcome), worthOfPit(reviewed, Number(pit)));
  mustBe('the best value', readValue(outcome), worthOf(reviewed));
}

function checkChoice(reviewed: ReviewedMove, swapped: boolean, value: number): void {
  must(reviewed.swapped === swapped, `there was ${swapped ? 'no' : 'a'} swap`);
  mustBe(
    'the value of the side chosen',
    value,
    swapped ? 0 - worthOf(reviewed) : worthOf(reviewed),
  );
}

function checkForced({ position }: ReviewedMove): void {
  mustBe('the number of moves', 1, legalPits(position).length);
}

const PREDICATES: readonly Claim<ReviewedMove & Evidence>[] = [
  [/was the only move/, checkForced],
  [
    /was (?:best, and|evenest, as the pie rule asks:) (.+)/,
    (reviewed, outcome) => checkBest(reviewed, String(reviewed.played), outcome),
  ],
  [
    /was too uneven for the pie rule: (.+)/,
    (reviewed, outcome) =>
      mustBe('its value', readValue(outcome), worthOfPit(reviewed, reviewed.played)),
  ],
  [
    /(.+); pit (\d) (?:was better, but )?(.+)/,
    (reviewed, fault, better, outcome) => {
      checkBest(reviewed, better, outcome);
      must(lossOf(reviewed) > 0, 'the pit played is as good');
      const loss = /^gave up (\d+) stones? of lead$/.exec(fault)?.[1];
      if (loss) mustBe('the loss', loss, lossOf(reviewed));
      else verify(fault, REASONS, reviewed);
    },
  ],
];

export const COMMENTS: readonly Claim<ReviewedMove & Evidence>[] = [
  [
    /Pit (\d) (.+)\./,
    (reviewed, played, predicate) => {
      mustBe('the pit played', played, reviewed.played);
      verify(predicate, PREDICATES, reviewed);
    },
  ],
  [/After pit (\d), (.+)\./, checkBest],
  [
    /This turned (.+)\./,
    (reviewed, swing) => mustBe('the change', swing, swingOf(reviewed) ?? 'none'),
  ],
  [/The players swapped sides\./, (reviewed) => checkChoice(reviewed, true, 0)],
  [/There was no swap\./, (reviewed) => checkChoice(reviewed, false, 0)],
  [
    /(The swap|Not swapping) was (right|wrong): the side (?:taken|kept) (.+)\./,
    (reviewed, choice, quality, outcome) => {
      checkChoice(reviewed, choice === 'The swap', readValue(outcome));
      mustBe('the choice', quality, readValue(outcome) > 0 ? 'right' : 'wrong');
    },
  ],
];

export const GRADES: readonly Claim<ReviewedMove>[] = [
  [/Forced/, checkForced],
  [
    /(?:Best|(?:Inaccuracy|Mistake|Blunder), −(\d+) stones?) \(proven\)/,
    (reviewed, loss) => mustBe('the loss', loss || 0, lossOf(reviewed)),
  ],
];
