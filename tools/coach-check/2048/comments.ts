// The sentences of the comment on a tilt.
import { legalTilts, type Direction } from '../../../src/games/2048/rules/tilt.js';
import { must, mustBe, verify, type Claim } from '../audit.js';
import { checkRisk, follow, isCorner, percentOf, tilesOf } from './board.js';
import { checkCorner, FAULTS, type ReviewedTilt } from './faults.js';

/** The tilt that a comment prefers. */
export function betterIn(comment: string): Direction | undefined {
  const named = /(Left|Up|Right|Down) (?:was safer|keeps the corner)/.exec(comment);
  return named?.[1]!.toLowerCase() as Direction | undefined;
}

/** The sentence that names an error's fault. */
export function reasonIn(comment: string): string | undefined {
  return /^Tilting \w+ (?!raised)[^.]+\./.exec(comment)?.[0];
}

function checkOther({ grid, played }: ReviewedTilt, other: string): void {
  must(other !== played, 'that is the tilt played');
  must(legalTilts(grid).includes(other as Direction), `nothing moves ${other}`);
}

function checkRise({ grid, played, better }: ReviewedTilt, from: string, to: string): void {
  must(percentOf(from) < percentOf(to), 'that is no rise');
  checkRisk(grid, better, from);
  checkRisk(grid, played, to);
}

function checkLapse(reviewed: ReviewedTilt, value: string): void {
  const { grid, played } = reviewed;
  const tile = tilesOf(grid).find(
    (each) =>
      each.value === Number(value) &&
      isCorner(grid, each) &&
      !isCorner(grid, follow(grid, played, each)),
  );
  must(tile, `no ${value} leaves the corners`);
  checkCorner(reviewed, tile, true);
}

function ofPlayed(predicates: readonly Claim<ReviewedTilt>[]): Claim<ReviewedTilt> {
  return [
    /Tilting (\w+) (.+)\./,
    (reviewed, played, predicate) => {
      mustBe('the tilt played', played, reviewed.played);
      verify(predicate, predicates, reviewed);
    },
  ];
}

export const ON_SOUND_TILT: readonly Claim<ReviewedTilt>[] = [
  ofPlayed([
    [/was the only move/, ({ grid }) => mustBe('the number of moves', 1, legalTilts(grid).length)],
    [/was best/, ({ grid }) => must(legalTilts(grid).length > 1, 'there was no choice')],
    [
      /was about as good as any, with a risk of (\S+)/,
      ({ grid, played }, risk) => checkRisk(grid, played, risk),
    ],
    [/was about as safe as (\w+), the engine’s choice/, checkOther],
    [/pulled the (\d+) out of its corner/, checkLapse],
  ]),
  [
    /\w+ keeps the corner, at about the same risk\./,
    (reviewed) => checkOther(reviewed, reviewed.better),
  ],
];

export const ON_ERROR: readonly Claim<ReviewedTilt>[] = [
  ofPlayed([[/raised your risk from (\S+) to (\S+)/, checkRise], ...FAULTS]),
  [/That raised your risk from (\S+) to (\S+)\./, checkRise],
  [/\w+ was safer\./, (reviewed) => checkOther(reviewed, reviewed.better)],
];
