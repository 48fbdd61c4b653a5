// The grade of a tilt, and the statements of its comment.
import type { Said, Statement } from '../../../src/coach/review/statement.js';
import type { RISK_MESSAGES } from '../../../src/games/2048/judge/risk-messages.js';
import type * as messages from '../../../src/messages/compiled/comments-2048.js';
import { legalTilts, type Direction } from '../../../src/games/2048/rules/tilt.js';
import { find, must, mustBe, type Claims } from '../audit.js';
import { checkRisk, follow, isCorner, tilesOf } from './board.js';
import { checkCorner, FAULTS, ofPlayed, type ReviewedTilt } from './faults.js';

export type Claims2048<Scene> = Claims<
  Omit<typeof messages, keyof typeof RISK_MESSAGES> & typeof RISK_MESSAGES,
  Scene
>;

/** The tilt that a comment prefers. */
export function betterIn(comment: Said): Direction | undefined {
  return find(comment, 'safer', 'keepsCorner')?.params['way'] as Direction | undefined;
}

/** The statement that names an error's fault. */
export function reasonIn(comment: Said): Statement | undefined {
  return find(comment, ...Object.keys(FAULTS));
}

function checkOther({ grid, played }: ReviewedTilt, other: string): void {
  must(other !== played, 'that is the tilt played');
  must(legalTilts(grid).includes(other as Direction), `nothing moves ${other}`);
}

function checkRise(reviewed: ReviewedTilt, said: { before: number; after: number }): void {
  const { before, after } = said;
  const shows = Math.round(100 * before) < Math.round(100 * after) || (before < 1 && after === 1);
  must(shows, 'that is no rise');
  checkRisk(reviewed.grid, reviewed.better, before);
  checkRisk(reviewed.grid, reviewed.played, after);
}

function checkLapse(reviewed: ReviewedTilt, value: number): void {
  const { grid, played } = reviewed;
  const tile = tilesOf(grid).find(
    (each) =>
      each.value === value && isCorner(grid, each) && !isCorner(grid, follow(grid, played, each)),
  );
  must(tile, `no ${value} leaves the corners`);
  checkCorner(reviewed, tile, true);
}

export const ON_SOUND_TILT: Claims2048<ReviewedTilt> = {
  onlyMove: ofPlayed(({ grid }) => mustBe('the number of moves', 1, legalTilts(grid).length)),
  best: ofPlayed(({ grid }) => must(legalTilts(grid).length > 1, 'there was no choice')),
  hopeless({ grid }, { isCertain }) {
    if (isCertain) for (const way of legalTilts(grid)) checkRisk(grid, way, 1);
  },
  asGood: ofPlayed(({ grid, played }, { risk }) => {
    must(risk < 1, 'a certain loss is not good');
    checkRisk(grid, played, risk);
  }),
  asSafe: ofPlayed((reviewed, { best }) => checkOther(reviewed, best)),
  lapse: ofPlayed((reviewed, { tile }) => checkLapse(reviewed, tile)),
  keepsCorner: (reviewed, { way }) => checkOther(reviewed, way),
};

export const ON_ERROR: Claims2048<ReviewedTilt> = {
  ...FAULTS,
  tiltRaised: ofPlayed((reviewed, said) => checkRise(reviewed, said)),
  raised: checkRise,
  safer: (reviewed, { way }) => checkOther(reviewed, way),
};
