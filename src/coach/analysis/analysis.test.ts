// Lines of play, entering positions, and assessments.
import { describe, expect, test } from 'vitest';
import { ok, unwrap } from '../../core/result.js';
import { analyse } from '../../games/mancala/engine/analysis.js';
import type { AnalysisRequest } from '../../games/mancala/engine/service.js';
import { Solver, SolverTables } from '../../games/mancala/engine/solver.js';
import { finish } from '../../games/mancala/engine/work.js';
import { emptyGrid } from '../../games/2048/rules/grid.js';
import { formatPosition, parsePosition } from '../../games/mancala/rules/notation.js';
import { stonesInPlay } from '../../games/mancala/rules/position.js';
import { completeRules, startPosition, type Rules } from '../../games/mancala/rules/rules.js';
import {
  checkTyped,
  couldBeTile,
  placeValue,
  resized,
  typeTileDigit,
  type Entry2048,
} from '../../games/2048/analysis/entry.js';
import { placeNewTile, startFrame, playTilt } from '../../games/2048/analysis/line.js';
import { extend, frameOf, goTo, lineOf, MAX_LINE_MOVES, startLine } from './line.js';
import {
  atHole,
  pressDigit,
  pressTen,
  stepBack,
  typeDigit,
} from '../../games/sowing/analysis/entry.js';
import { assessmentsOf } from '../../games/mancala/analysis/assessment.js';

describe('a line', () => {
  const spell = (frame: string, move: string) => ok(frame + move);
  const line = unwrap(lineOf('', ['a', 'b', 'c'], spell));

  test('keeps its later moves when its own next move is played, and otherwise drops them', () => {
    expect(unwrap(extend(goTo(line, 1), 'b', spell))).toEqual({ ...line, at: 2 });
    expect(unwrap(extend(goTo(line, 1), 'x', spell)).frames).toEqual(['', 'a', 'ax']);
  });

  test('stops at both ends', () => {
    expect([frameOf(goTo(line, -1)), frameOf(goTo(line, 9))]).toEqual(['', 'abc']);
  });

  test('lets go of its oldest moves past the limit', () => {
    const add = (frame: number) => ok(frame + 1);
    const long = unwrap(extend(unwrap(lineOf(0, Array(MAX_LINE_MOVES).fill('d'), add)), 'e', add));
    expect(long.moves).toHaveLength(MAX_LINE_MOVES);
    expect([long.frames[0], frameOf(long)]).toEqual([1, MAX_LINE_MOVES + 1]);
  });
});

describe('a 2048 line', () => {
  const start = startLine(
    startFrame([
      [2, 2],
      [0, 8],
    ]),
  );
  const tilted = unwrap(playTilt(start, 'left'));
  const corner = { row: 1, col: 1 };

  test('lets the new tile be moved, and changed to a 4', () => {
    const moved = unwrap(placeNewTile(unwrap(placeNewTile(tilted, { row: 0, col: 1 })), corner));
    expect(frameOf(moved).state).toMatchObject({
      grid: [
        [4, 0],
        [8, 2],
      ],
      score: 4,
    });
    const four = unwrap(placeNewTile(moved, corner));
    expect(four.moves).toEqual(['L4b2']);
    expect(unwrap(playTilt(goTo(four, 0), 'left'))).toEqual(four);
  });

  test('refuses a new tile on a full cell, or before any move', () => {
    expect(placeNewTile(tilted, { row: 0, col: 0 })).toMatchObject({
      error: { code: 'bad-spawn' },
    });
    expect(placeNewTile(start, corner)).toMatchObject({ error: { code: 'no-tile' } });
  });
});

describe('entering a position', () => {
  const first = atHole({ position: startPosition() }, 0);

  test('takes one tap a hole, and one more for each ten', () => {
    const entry = [...'012345t6654321tt0'].reduce(
      (before, key) => unwrap(key === 't' ? pressTen(before) : pressDigit(before, Number(key))),
      first,
    );
    expect(formatPosition(entry.position)).toBe('0 1 2 3 4 5 16 / 6 5 4 3 2 1 20 s');
    expect([entry.hole, stepBack(entry).hole]).toEqual([0, 13]);
  });

  test('takes typed counts in full, up to the limit', () => {
    const typed = unwrap(typeDigit(unwrap(typeDigit(first, 1)), 7));
    expect(typed.position.holes[0]).toBe(17);
    expect(typeDigit(typed, 0)).toMatchObject({ error: { code: 'too-many-stones' } });
    expect(unwrap(typeDigit(stepBack(typed), 3)).position.holes[0]).toBe(3);
  });

  const empty: Entry2048 = { grid: emptyGrid(2), cell: { row: 0, col: 0 }, typed: '' };

  test.each([
    ['256', 256],
    ['131072', 131072],
    ['0', 0],
  ])('typing %s in a cell gives %i', (digits, value) => {
    expect(Array.from(digits, Number).reduce(typeTileDigit, empty).grid[0]![0]).toBe(value);
  });

  test.each([
    ['24', false],
    ['48', false],
    ['20480', false],
    ['6', true],
  ])('%s is refused, and not read as another tile', (digits, mayGoOn) => {
    const entry = Array.from(digits, Number).reduce(typeTileDigit, empty);
    expect(couldBeTile(entry)).toBe(mayGoOn);
    expect(checkTyped(entry)).toMatchObject({
      error: { message: expect.stringContaining(`${digits} is not a tile.`) },
    });
  });

  test('fills a grid row by row, and keeps its tiles at another size', () => {
    const { grid, cell } = [2, 0, 8, 16].reduce(placeValue, empty);
    expect(cell).toEqual(empty.cell);
    expect(resized(grid, 3)).toEqual([
      [2, 0, 0],
      [8, 16, 0],
      [0, 0, 0],
    ]);
  });
});

describe('assessments', () => {
  const tables = new SolverTables({ endgameStones: 8, boundsMegabytes: 8 });

  /** The real analysis, which is given no time at all when there are more than `provable` stones. */
  function assessments(text: string, rules: Rules, provable: number, signal?: AbortSignal) {
    const solver = new Solver(rules, tables);
    const engine = {
      async analyse({ position, bestOnly }: AnalysisRequest) {
        const spent = () => (stonesInPlay(position) > provable ? 1 : 0);
        return finish(analyse(solver, { position, bestOnly, spent }));
      },
    };
    const position = unwrap(parsePosition(text));
    const pause = async () => {};
    return assessmentsOf({
      position,
      rules,
      engine,
      pause,
      signal: signal ?? new AbortController().signal,
    });
  }
  const AVALANCHE = completeRules({ mode: 'avalanche' });
  const START = formatPosition(startPosition());

  test('end at a proof, with the whole turn', async () => {
    const all = [];
    for await (const each of assessments('3 1 1 3 11 0 8 / 0 3 0 0 1 1 16 s', completeRules(), 48))
      all.push(each);
    expect(all).toMatchObject([
      { proven: true, isFinal: true, turn: { after: { turn: 'north' } } },
    ]);
    expect(all[0]!.turn.pits).toEqual([4, 6, 5]);
    expect(all[0]!.pits[0]).toEqual({ pit: 4, value: 4, basis: 'exact' });
  });

  test('find the long avalanche that wins at once, though the engine can only guess', async () => {
    const { value: assessment } = await assessments(START, AVALANCHE, 12).next();
    expect(assessment).toMatchObject({ proven: false, isFinal: false });
    // Perfect play wins by 42.
    expect(assessment.pits[0]).toEqual({ pit: 6, value: 40, basis: 'floor' });
    expect(assessment.turn.after.holes[6]).toBe(43);
  });

  test('stop when they are no longer wanted', async () => {
    const signal = AbortSignal.abort(new Error('Gone'));
    await expect(assessments(START, AVALANCHE, 0, signal).next()).rejects.toThrow('Gone');
  });
});
