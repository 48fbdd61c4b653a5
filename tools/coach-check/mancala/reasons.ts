// What a pit is said to have allowed or missed: true of one line of Show me, and not of the other.
import { opponentOf, storeHole, type Side } from '../../../src/games/mancala/rules/position.js';
import { must, mustBe } from '../audit.js';
import { eventsOf, type Lines, type MancalaClaims, type Sowing } from './values.js';

export interface Evidence {
  readonly mover: Side;
  readonly played: number;
  readonly lines: Lines;
  readonly marked: readonly number[];
}

/** Who gains, in which line, and the line in which they should not. */
interface Gain {
  readonly side: Side;
  readonly line: readonly Sowing[];
  readonly other: readonly Sowing[];
  readonly marked: readonly number[];
}

function allowed({ mover, lines, marked }: Evidence): Gain {
  return { side: opponentOf(mover), line: lines.played, other: lines.better, marked };
}

function missed({ mover, lines, marked }: Evidence): Gain {
  return { side: mover, line: lines.better, other: lines.played, marked };
}

/** One side's turns, each with its bonus moves. */
function turnsBy(side: Side, line: readonly Sowing[]): Sowing[][] {
  const turns: Sowing[][] = [];
  for (const [at, sowing] of line.entries()) {
    if (sowing.before.turn !== side) continue;
    if (line[at - 1]?.before.turn !== side) turns.push([]);
    turns.at(-1)!.push(sowing);
  }
  return turns;
}

function checkMarks(marked: readonly number[], concerned: readonly number[]): void {
  for (const hole of marked) must(concerned.includes(hole), `hole ${hole} has no part in it`);
}

const sources = (sowings: readonly Sowing[]): number[] =>
  eventsOf(sowings, 'lifted').map(({ hole }) => hole);

const sownInto = (side: Side, sowings: readonly Sowing[]): number =>
  eventsOf(sowings, 'sown').filter(({ hole }) => hole === storeHole(side)).length;

function checkSteal({ side, line, other, marked }: Gain, stones: number, later: number): void {
  const turnIn = (sowings: readonly Sowing[]): Sowing[] => turnsBy(side, sowings)[later] ?? [];
  const [steal] = eventsOf(turnIn(line), 'stole');
  const [rival] = eventsOf(turnIn(other), 'stole');
  must(steal, 'that turn of the line has no steal');
  mustBe('the steal', stones, steal.count);
  must((rival?.count ?? 0) < steal.count, `the other line steals ${rival?.count} in that turn`);
  checkMarks(marked, [steal.hole, steal.opposite, ...sources(turnIn(line))]);
}

function checkBonuses({ side, line, other, marked }: Gain, run: number, stones: number): void {
  const [turn = [], rival = []] = [line, other].map((sowings) => turnsBy(side, sowings)[0]);
  const bonuses = eventsOf(turn, 'bonus').length;
  mustBe('the number of bonus turns', run, bonuses);
  mustBe('the number sown into the store', stones, sownInto(side, turn));
  must(eventsOf(rival, 'bonus').length < bonuses, 'the other line has as many bonus turns');
  checkMarks(marked, [storeHole(side), ...sources(turn)]);
}

function checkSweep({ side, line, other }: Gain, stones: number): void {
  const [sweep, rival] = [line, other].map((sowings) =>
    eventsOf(sowings, 'swept').find(({ to }) => to === side),
  );
  must(sweep, 'the line has no such ending');
  mustBe('the number of last stones', stones, sweep.count);
  must((rival?.count ?? 0) < sweep.count, `the other line ends with ${rival?.count} for that side`);
}

/** To store is to sow or to steal into the store. The stones left over at the end are only kept. */
function checkStoring({ side, line, other }: Gain, stones: number, count: number): void {
  const storedIn = (sowings: readonly Sowing[]): number => {
    const own = turnsBy(side, sowings);
    must(own.length >= count || eventsOf(sowings, 'over').length > 0, 'a line stops too soon');
    const counted = own.slice(0, count).flat();
    return eventsOf(counted, 'stole').reduce(
      (sum, steal) => sum + steal.count,
      sownInto(side, counted),
    );
  };
  mustBe('the difference in stones stored', stones, storedIn(line) - storedIn(other));
}

/** Wraps the test of a statement that is about the pit played. */
export function ofPlayed<Scene extends { played: number }, Params extends { pit: number }>(
  test: (scene: Scene, params: Params) => void,
): typeof test {
  return (scene, params) => {
    mustBe('the pit played', params.pit, scene.played);
    test(scene, params);
  };
}

export const REASONS: MancalaClaims<Evidence> = {
  allowedSteal: ofPlayed((all, { stones, later }) => checkSteal(allowed(all), stones, later)),
  missedSteal: ofPlayed((all, { stones, later }) => checkSteal(missed(all), stones, later)),
  allowedBonuses: ofPlayed((all, said) => checkBonuses(allowed(all), said.bonuses, said.stones)),
  missedBonuses: ofPlayed((all, said) => checkBonuses(missed(all), said.bonuses, said.stones)),
  allowedSweep: ofPlayed((all, { stones }) => checkSweep(allowed(all), stones)),
  missedSweep: ofPlayed((all, { stones }) => checkSweep(missed(all), stones)),
  allowedStoring: ofPlayed((all, { stones, turns }) => checkStoring(allowed(all), stones, turns)),
  missedStoring: ofPlayed((all, { stones, turns }) => checkStoring(missed(all), stones, turns)),
};
