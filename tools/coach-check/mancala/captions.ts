// The lines of Show me for a pit: each is played again, valued move by move, and its captions read.
import type { Slide } from '../../../src/coach/review/slides.js';
import type { MancalaTimeline } from '../../../src/games/mancala/rules/game.js';
import { formatPosition } from '../../../src/games/mancala/rules/notation.js';
import { isOver, opponentOf, pitHole, storeOf } from '../../../src/games/mancala/rules/position.js';
import { find, must, mustBe, type Audit } from '../audit.js';
import {
  eventsOf,
  leadIn,
  sowingOf,
  worthOf,
  worthOfPit,
  type MancalaClaims,
  type ReviewedMove,
  type Sowing,
} from './values.js';

type ShownSowing = ReviewedMove & { readonly sowing: Sowing };

function checkSower({ names, sowing }: ShownSowing, name: string): void {
  mustBe('the mover', name, names[sowing.before.turn]);
}

function checkStores(
  { position, sowing }: ShownSowing,
  said: { own: number; other: number },
): void {
  mustBe('the mover’s store', said.own, storeOf(sowing.after, position.turn));
  mustBe('the opponent’s store', said.other, storeOf(sowing.after, opponentOf(position.turn)));
}

function checkLeftovers({ sowing, names }: ShownSowing, stones: number, name?: string): void {
  const [sweep] = eventsOf([sowing], 'swept');
  must(sweep, 'no stones are left over');
  mustBe('who gets them', name, sweep.to ? names[sweep.to] : undefined);
  mustBe('the number left', stones, sweep.count);
}

const CAPTIONS: MancalaClaims<ShownSowing> = {
  sows(step, { name, stones }) {
    const { before, pit } = step.sowing;
    checkSower(step, name);
    mustBe('the number sown', stones, before.holes[pitHole(before.turn, pit)]);
  },
  sowsOn: ({ sowing }, { times }) =>
    mustBe('the number of further sowings', times, eventsOf([sowing], 'lifted').length - 1),
  steals(step, { name, stones }) {
    checkSower(step, name);
    mustBe('the steal', stones, eventsOf([step.sowing], 'stole')[0]?.count ?? 0);
  },
  bonus: ({ sowing }) => must(eventsOf([sowing], 'bonus').length > 0, 'there is no bonus turn'),
  leftovers: (step, { stones, name }) => checkLeftovers(step, stones, name),
  leftoversUncounted: (step, { stones }) => checkLeftovers(step, stones),
  ends(step, said) {
    must(isOver(step.sowing.after), 'the game is not over');
    checkStores(step, said);
  },
  stands(step, said) {
    mustBe('the player under review', said.name, step.names[step.position.turn]);
    checkStores(step, said);
    mustBe('the value', leadIn(said), worthOf(step, step.sowing.after));
  },
  openingStands: (step, said) =>
    mustBe('the better side’s lead', leadIn(said), Math.abs(worthOf(step, step.sowing.after))),
};

/** Plays the pits that the captions name, which must begin with `first` and keep its value. */
function replay(reviewed: ReviewedMove, first: number, slides: readonly Slide[]): Sowing[] {
  must(slides.length > 0, 'it has no move');
  const value = worthOfPit(reviewed, first);
  let { position } = reviewed;
  return slides.map(({ caption, frame }, at) => {
    const sowing = sowingOf(
      reviewed.solver,
      position,
      Number(find(caption, 'sows')?.params['pit']),
    );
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
