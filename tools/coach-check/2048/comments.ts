// The sentences of the comment on a tilt.
import type { Direction } from '../../../src/games/2048/tilt.js';
import { must, mustBe, verify, type Claim } from '../claims.js';
import { follow, isCorner, legalTilts, tilesOf } from './board.js';
import { checkCorner, FAULTS, type Fork } from './faults.js';
import { checkRisk, percentOf } from './risks.js';

/** The tilt that a comment prefers. */
export function betterIn(comment: string): Direction | undefined {
  const named = /(Left|Up|Right|Down) (?:was safer|keeps the corner)/.exec(comment);
  return named?.[1]!.toLowerCase() as Direction | undefined;
}

/** The sentence that names an error's fault. */
export function reasonIn(comment: string): string | undefined {
  return /^Tilting \w+ (?!raised)[^.]+\./.exec(comment)?.[0];
}

function checkOther({ grid, played }: Fork, other: string): void {
  must(other !== played, 'that is the tilt played');
  must(legalTilts(grid).includes(other as Direction), `nothing moves ${other}`);
}

function checkRise({ grid, played, better }: Fork, from: string, to: string): void {
  must(percentOf(from) < percentOf(to), 'that is no rise');
  checkRisk(grid, better, from);
  checkRisk(grid, played, to);
}

function checkLapse(fork: Fork, value: string): void {
  const { grid, played } = fork;
  const tile = tilesOf(grid).find(
    (each) =>
      each.value === Number(value) &&
      isCorner(grid, each) &&
      !isCorner(grid, follow(grid, played, each)),
  );
  must(tile, `no ${value} leaves the corners`);
  checkCorner(fork, tile, true);
}

function ofPlayed(predicates: readonly Claim<Fork>[]): Claim<Fork> {
  return [
    /Tilting (\w+) (.+)\./,
    (fork, played, predicate) => {
      mustBe('the tilt played', played, fork.played);
      verify(predicate, predicates, fork);
    },
  ];
}

export const ON_SOUND_TILT: readonly Claim<Fork>[] = [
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
  [/\w+ keeps the corner, at about the same risk\./, (fork) => checkOther(fork, fork.better)],
];

export const ON_ERROR: readonly Claim<Fork>[] = [
  ofPlayed([[/raised your risk from (\S+) to (\S+)/, checkRise], ...FAULTS]),
  [/That raised your risk from (\S+) to (\S+)\./, checkRise],
  [/\w+ was safer\./, (fork) => checkOther(fork, fork.better)],
];
