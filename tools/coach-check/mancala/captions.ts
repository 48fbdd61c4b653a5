// The lines of Show me for a pit: each is played again, valued move by move, and its captions read.
import type { Slide } from '../../../src/coach/review/slides.js';
import type { MancalaTimeline } from '../../../src/games/mancala/rules/game.js';
import { formatPosition } from '../../../src/games/mancala/rules/notation.js';
import { isOver, opponentOf, pitHole, storeOf } from '../../../src/games/mancala/rules/position.js';
import { must, mustBe, type Audit, type Claim } from '../audit.js';
import {
  eventsOf,
  readValue,
  sowingOf,
  worthOf,
  worthOfPit,
  type ReviewedMove,
  type Sowing,
} from './values.js';

type ShownSowing = ReviewedMove & { readonly sowing: Sowing };

function checkSower({ names, sowing }: ShownSowing, name: string): void {
  mustBe('the mover', name, names[sowing.before.turn]);
}

function checkSteal(step: ShownSowing, name: string, stones: string, across: string): void {
  const count = eventsOf([step.sowing], 'stole')[0]?.count ?? 0;
  checkSower(step, name);
  mustBe('the steal', stones, count);
  mustBe('the pit across', across, count - 1);
}

function checkStores({ position, sowing }: ShownSowing, own: string, other: string): void {
  mustBe('the mover’s store', own, storeOf(sowing.after, position.turn));
  mustBe('the opponent’s store', other, storeOf(sowing.after, opponentOf(position.turn)));
}

function checkOutlook(step: ShownSowing, outcome: string): void {
  mustBe('the value', readValue(outcome), worthOf(step, step.sowing.after));
}

const CAPTIONS: readonly Claim<ShownSowing>[] = [
  [
    /(\w+) sows (\d+) from pit \d(?:, and sows on (once|\d+)(?: times)?)?\./,
    (step, name, stones, relays) => {
      const { before, pit } = step.sowing;
      checkSower(step, name);
      mustBe('the number sown', stones, before.holes[pitHole(before.turn, pit)]!);
      const lifts = eventsOf([step.sowing], 'lifted').length;
      mustBe('the number of further sowings', relays === 'once' ? 1 : relays, lifts - 1);
    },
  ],
  [/(\w+) steals (\d+): the last stone landed in an empty pit, across from (\d+)\./, checkSteal],
  [
    /(\w+) stores the last stone, which landed in an empty pit\./,
    (step, name) => checkSteal(step, name, '1', '0'),
  ],
  [
    /The last stone landed in the store: bonus turn!/,
    ({ sowing }) => must(eventsOf([sowing], 'bonus').length > 0, 'there is no bonus turn'),
  ],
  [
    /(\w+)’s side is empty, so (.+) the last (?:(\d+) stones|stone)\./,
    ({ sowing, names }, emptied, fate, stones) => {
      const [sweep] = eventsOf([sowing], 'swept');
      must(sweep, 'no stones are left over');
      const { from, to, count } = sweep;
      mustBe('the empty side', emptied, names[opponentOf(from)]);
      const truth = to ? `${names[to]} ${to === from ? 'keeps' : 'takes'}` : 'nobody counts';
      mustBe('their fate', fate, truth);
      mustBe('the number left', stones || 1, count);
    },
  ],
  [
    /The game ends (\d+) to (\d+)\./,
    (step, own, other) => {
      must(isOver(step.sowing.after), 'the game is not over');
      checkStores(step, own, other);
    },
  ],
  [
    /(\w+) has (\d+) to (\d+), and (.+) with best play\./,
    (step, name, own, other, outcome) => {
      mustBe('the player under review', name, step.names[step.position.turn]);
      checkStores(step, own, other);
      checkOutlook(step, outcome);
    },
  ],
  [/Now (.+)\./, checkOutlook],
];

/** Plays the pits that the captions name, which must begin with `first` and keep its value. */
function replay(reviewed: ReviewedMove, first: number, slides: readonly Slide[]): Sowing[] {
  must(slides.length > 0, 'it has no move');
  const value = worthOfPit(reviewed, first);
  let { position } = reviewed;
  return slides.map(({ caption, frame }, at) => {
    const sowing = sowingOf(reviewed.solver, position, Number(/from pit (\d)/.exec(caption)?.[1]));
    position = sowing.after;
    if (at === 0) mustBe('the first pit', sowing.pit, first);
    const shown = formatPosition((frame as MancalaTimeline).state);
    mustBe(`the board after move ${at + 1}`, shown, formatPosition(position));
    mustBe(`the value after move ${at + 1}`, value, worthOf(reviewed, position));
    return sowing;
  });
}

/** The moves of the line, or none if it is unsound. */
export function checkLine(
  audit: Audit,
  reviewed: ReviewedMove,
  first: number,
  slides: readonly Slide[],
): Sowing[] {
  const line =
    audit.check(`The line from pit ${first}`, () => replay(reviewed, first, slides)) ?? [];
  for (const [at, sowing] of line.entries())
    audit.read(slides[at]!.caption, CAPTIONS, { ...reviewed, sowing });
  return line;
}
