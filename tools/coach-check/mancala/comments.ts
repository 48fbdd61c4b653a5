// The grade of a Mancala move and the sentences of its comment. An estimate is not recognised.
import { legalPits } from '../../../src/games/mancala/position.js';
import { must, mustBe, verify, type Claim } from '../claims.js';
import { lossOf, swingOf, worthOf, worthOfPit, type Fork } from './fork.js';
import { REASONS, type Evidence } from './reasons.js';
import { readValue } from './values.js';

/** The pit that a comment prefers. */
export function betterIn(comment: string): number {
  return Number(/(?:; pit|After pit) (\d)/.exec(comment)?.[1]);
}

/** The sentence that gives an error's reason. */
export function reasonIn(comment: string): string | undefined {
  return /Pit \d (?!gave up)[^.]+; pit [^.]+\./.exec(comment)?.[0];
}

function checkBest(fork: Fork, pit: string, outcome: string): void {
  mustBe(`the value of pit ${pit}`, readValue(outcome), worthOfPit(fork, Number(pit)));
  mustBe('the best value', readValue(outcome), worthOf(fork));
}

function checkChoice(fork: Fork, swapped: boolean, value: number): void {
  must(fork.swapped === swapped, `there was ${swapped ? 'no' : 'a'} swap`);
  mustBe('the value of the side chosen', value, swapped ? 0 - worthOf(fork) : worthOf(fork));
}

function checkForced({ position }: Fork): void {
  mustBe('the number of moves', 1, legalPits(position).length);
}

const PREDICATES: readonly Claim<Fork & Evidence>[] = [
  [/was the only move/, checkForced],
  [
    /was (?:best, and|evenest, as the pie rule asks:) (.+)/,
    (fork, outcome) => checkBest(fork, String(fork.played), outcome),
  ],
  [
    /was too uneven for the pie rule: (.+)/,
    (fork, outcome) => mustBe('its value', readValue(outcome), worthOfPit(fork, fork.played)),
  ],
  [
    /(.+); pit (\d) (?:was better, but )?(.+)/,
    (fork, fault, better, outcome) => {
      checkBest(fork, better, outcome);
      must(lossOf(fork) > 0, 'the pit played is as good');
      const loss = /^gave up (\d+) stones? of lead$/.exec(fault)?.[1];
      if (loss) mustBe('the loss', loss, lossOf(fork));
      else verify(fault, REASONS, fork);
    },
  ],
];

export const COMMENTS: readonly Claim<Fork & Evidence>[] = [
  [
    /Pit (\d) (.+)\./,
    (fork, played, predicate) => {
      mustBe('the pit played', played, fork.played);
      verify(predicate, PREDICATES, fork);
    },
  ],
  [/After pit (\d), (.+)\./, checkBest],
  [/This turned (.+)\./, (fork, swing) => mustBe('the change', swing, swingOf(fork) ?? 'none')],
  [/The players swapped sides\./, (fork) => checkChoice(fork, true, 0)],
  [/There was no swap\./, (fork) => checkChoice(fork, false, 0)],
  [
    /(The swap|Not swapping) was (right|wrong): the side (?:taken|kept) (.+)\./,
    (fork, choice, quality, outcome) => {
      checkChoice(fork, choice === 'The swap', readValue(outcome));
      mustBe('the choice', quality, readValue(outcome) > 0 ? 'right' : 'wrong');
    },
  ],
];

export const GRADES: readonly Claim<Fork>[] = [
  [/Forced/, checkForced],
  [
    /(?:Best|(?:Inaccuracy|Mistake|Blunder), −(\d+) stones?) \(proven\)/,
    (fork, loss) => mustBe('the loss', loss || 0, lossOf(fork)),
  ],
];
