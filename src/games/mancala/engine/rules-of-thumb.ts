// A model of how people choose a pit: each keeps to one rule of thumb, and now and then slips.
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { lookAhead } from './lookahead.js';
import type { Option } from './options.js';
import { stealLeftOpen } from './pit-measures.js';

/** What a person may notice about a pit, in stones. */
interface PitFacts {
  /** 1 for a bonus turn. */
  readonly bonus: number;
  readonly stored: number;
  /** A slight pull towards the store. */
  readonly near: number;
  /** The largest steal that it leaves. */
  readonly exposed: number;
  /** The lead in the stores after so many sowings or turns, with the best replies. */
  readonly twoSowings: number;
  readonly threeSowings: number;
  readonly fourSowings: number;
  readonly oneTurn: number;
  readonly twoTurns: number;
}

/** Outweighs all else. */
const ALWAYS = 20;
const NEARNESS = 0.25;
/** People follow a chain of bonus turns this far. */
const MOST_SOWINGS = 6;
/** A pit that looks this many stones worse is chosen e times less often. */
const SLIP = 0.3;

/** How much each kind of person likes a pit, from a newcomer to one who counts ahead. */
const RULES_OF_THUMB: readonly ((pit: PitFacts) => number)[] = [
  ({ bonus, near }) => ALWAYS * bonus + 3 * near,
  ({ bonus, stored }) => ALWAYS * bonus + stored,
  ({ bonus, stored, near }) => ALWAYS * bonus + stored + near,
  ({ bonus, stored, exposed, near }) => ALWAYS * bonus + stored - exposed + near,
  ({ stored, near }) => stored + near,
  ({ oneTurn, near }) => oneTurn + near,
  ({ twoTurns }) => twoTurns,
  ({ twoTurns, near }) => twoTurns + near,
  ({ twoSowings, bonus }) => twoSowings + 2 * bonus,
  ({ threeSowings, near }) => threeSowings + near,
  ({ fourSowings }) => fourSowings,
  ({ fourSowings, near }) => fourSowings + near,
];

/** A number for each kind of person. */
export type ByPerson = readonly number[];

export function forEveryone(value: number): ByPerson {
  return RULES_OF_THUMB.map(() => value);
}

function factsAt(position: Position, options: readonly Option[], rules: Rules): PitFacts[] {
  const ahead = (sowings: number, turns = sowings): number[] =>
    lookAhead(position, rules, sowings, 'stores', turns).map(({ value }) => value);
  const [two, three, four] = [ahead(2), ahead(3), ahead(4)];
  const [oneTurn, twoTurns] = [ahead(MOST_SOWINGS, 1), ahead(MOST_SOWINGS, 2)];
  return options.map(({ pit, gain, sign }, at) => ({
    bonus: Number(sign > 0),
    stored: gain,
    near: NEARNESS * pit,
    exposed: stealLeftOpen(position, pit, rules),
    twoSowings: two[at]!,
    threeSowings: three[at]!,
    fourSowings: four[at]!,
    oneTurn: oneTurn[at]!,
    twoTurns: twoTurns[at]!,
  }));
}

function sharesOf(likings: readonly number[]): number[] {
  const most = Math.max(...likings);
  const weights = likings.map((liking) => Math.exp((liking - most) / SLIP));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** For each of a position's `optionsOf`, how likely each kind of person is to choose it. */
export function likelyChoices(
  position: Position,
  options: readonly Option[],
  rules: Rules,
): ByPerson[] {
  const facts = factsAt(position, options, rules);
  const shares = RULES_OF_THUMB.map((liking) => sharesOf(facts.map(liking)));
  return options.map((_, at) => shares.map((ofPerson) => ofPerson[at]!));
}
