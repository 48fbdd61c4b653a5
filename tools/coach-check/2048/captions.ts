// The lines of Show me for a tilt: each is played again, and its captions are read.
import { isDeepStrictEqual } from 'node:util';
import type { Slide } from '../../../src/coach/review/slides.js';
import type { Timeline2048 } from '../../../src/games/2048/rules/game.js';
import { emptyCells, isGameOver, withTile, type Grid } from '../../../src/games/2048/rules/grid.js';
import { tilt, traceTilt, type Direction } from '../../../src/games/2048/rules/tilt.js';
import { must, mustBe, verify, type Audit, type Claim } from '../audit.js';
import { stepsOf, type Remark } from '../transcript.js';
import {
  chanceOfTile,
  checkRisk,
  follow,
  newTilesOn,
  percentOf,
  tilesOf,
  type Tile,
} from './board.js';
import { FAULTS, type ReviewedTilt } from './faults.js';

interface ShownTilt {
  readonly reviewed: ReviewedTilt;
  readonly comment: string;
  readonly before: Grid;
  readonly direction: Direction;
  readonly tile: Tile;
  readonly after: Grid;
  /** Of all the line's new tiles so far. */
  readonly chance: number;
}

function checkOpening(step: ShownTilt, direction: string, risk: string, line: Slide['line']): void {
  const [, from, to] = /from (\S+%) to (\S+%)/.exec(step.comment) ?? [];
  mustBe('the tilt', direction.toLowerCase(), step.reviewed[line]);
  mustBe('the risk in the comment', risk, (line === 'played' ? to : from) ?? risk);
  checkRisk(step.before, step.direction, risk);
}

function checkFree({ tile, after }: ShownTilt, value: string, free: string): void {
  mustBe('the new tile', value, tile.value);
  mustBe('the number of free cells', free, emptyCells(after).length);
}

const CAPTIONS: readonly Claim<ShownTilt>[] = [
  [
    /(\w+) instead: a risk of (\S+)\./,
    (step, way, risk) => checkOpening(step, way, risk, 'better'),
  ],
  [
    /(\w+)(?: (.+))?, for a risk of (\S+)\./,
    (step, way, fault, risk) => {
      checkOpening(step, way, risk, 'played');
      if (fault) verify(fault, FAULTS, step.reviewed);
    },
  ],
  [
    /The engine tilts \w+(?:, making (\d+))?\./,
    ({ before, direction }, made) => {
      const merges = traceTilt(before, direction).events.filter(({ type }) => type === 'merged');
      mustBe('the largest merge', made, Math.max(0, ...merges.map(({ value }) => value)));
    },
  ],
  [/A new (\d) leaves (\d+) free cells?\./, checkFree],
  [
    /A new (\d) fills the board(, and nothing can move)?\./,
    (step, value, isOver) => {
      checkFree(step, value, '0');
      must(isGameOver(step.after) === Boolean(isOver), `the game is ${isOver ? 'not ' : ''}over`);
    },
  ],
  [
    /The chance of just these tiles is (?:about 1 in ([\d,]+)|(\S+))\./,
    ({ chance }, odds, percent) => {
      const oneIn = Number(odds.replaceAll(',', ''));
      const error = odds
        ? Math.abs(1 / chance - oneIn) / 10 ** Math.floor(Math.log10(oneIn))
        : Math.abs(100 * chance - percentOf(percent));
      must(error <= 0.501, `the chance is 1 in ${(1 / chance).toPrecision(3)}`);
    },
  ],
  [/The danger lies further on\./, ({ after }) => must(!isGameOver(after), 'the game is over')],
];

const gridOf = ({ frame }: Slide): Grid => (frame as Timeline2048).state.grid;

function replay(reviewed: ReviewedTilt, comment: string, slides: readonly Slide[]): ShownTilt[] {
  must(slides.length > 0, 'it has no move');
  let [before, chance] = [reviewed.grid, 1];
  return slides.map((slide, at) => {
    const named = /^The engine tilts (left|up|right|down)/.exec(slide.caption)?.[1];
    const direction = at === 0 ? reviewed[slide.line] : (named as Direction | undefined);
    must(direction, `move ${at + 1} names no tilt`);
    const [{ grid, moved }, after] = [tilt(before, direction), gridOf(slide)];
    const tile = newTilesOn(grid).find((each) =>
      isDeepStrictEqual(withTile(grid, each, each.value), after),
    );
    must(moved && tile, `the board of move ${at + 1} does not follow from tilting ${direction}`);
    chance *= chanceOfTile(grid, tile.value);
    const step = { reviewed, comment, before, direction, tile, after, chance };
    before = after;
    return step;
  });
}

function checkMarks({ reviewed, direction, after }: ShownTilt, { places }: Slide): void {
  const fates = reviewed.marked.map((tile) => follow(reviewed.grid, direction, tile));
  for (const place of places)
    must(
      fates.some((tile) => isDeepStrictEqual(tile, tilesOf(after)[place])),
      `no marked tile went to cell ${place}`,
    );
}

export function checkShowMe(audit: Audit, reviewed: ReviewedTilt, remark: Remark): void {
  for (const line of ['played', 'better'] as const) {
    const slides = stepsOf(remark, line);
    const steps = audit.check(`The ${line} line`, () => replay(reviewed, remark.text, slides));
    for (const [at, step] of steps?.entries() ?? []) {
      const slide = slides[at]!;
      audit.read(slide.caption, CAPTIONS, step);
      if (slide.places.length > 0) audit.check(slide.caption, () => checkMarks(step, slide));
    }
  }
}
