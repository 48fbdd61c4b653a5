import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import * as tiles from '../../src/library/2048.js';
import * as mancala from '../../src/library/mancala.js';
import { tiltsow } from '../support/command.js';

/** Makes any change to the value throw. */
function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** Where the source tree keeps what a built package has at `url`. */
const asset = (url: URL): URL =>
  new URL(`../../assets/engine/${url.pathname.split('/').at(-1)}`, import.meta.url);

const failure = (code: string, words: string) => ({
  ok: false,
  error: { code, message: expect.stringContaining(words) },
});

describe('tiltsow/2048', () => {
  const GRID = frozen([
    [2, 2, 2],
    [0, 0, 0],
    [4, 0, 4],
  ]);

  test('the rules, the Board and the engine leave a grid as it is', () => {
    expect(tiles.tilt(GRID, 'right')).toEqual({
      grid: [
        [0, 2, 4],
        [0, 0, 0],
        [0, 0, 8],
      ],
      gained: 12,
      moved: true,
    });
    expect(tiles.isGameOver(GRID)).toBe(false);
    expect(tiles.parseGrid('2 2 2\n- - -\n4 . 4')).toEqual({ ok: true, value: GRID });
    const board = new tiles.Board(GRID);
    board.getBoard()[1]![1] = 8;
    board.makeMove('L');
    expect(board.getBoard()[1]).toEqual([8, 0, 0]);
    const advice = unwrap(tiles.createEngine(frozen({}))).advise(GRID, frozen({ depth: 1 }));
    expect(advice.moves).toHaveProperty(advice.best!);
  });

  test('a tilt that moves nothing still returns a new grid', () => {
    const still = frozen([
      [2, 0],
      [4, 0],
    ]);
    const { grid, moved } = tiles.tilt(still, 'left');
    expect({ grid, moved, isShared: grid[0] === still[0] }).toEqual({
      grid: still,
      moved: false,
      isShared: false,
    });
  });

  test('a game is a value, and undo cannot re-roll even an injected source', () => {
    const start = tiles.newGame(frozen({ seed: 2022 }));
    const before = structuredClone(frozen(start.grid));
    const later = start.move('left').move('down');
    expect([start.grid, start.moves, later.moves]).toEqual([before, '', 'LD']);
    expect(later.undo().redo().grid).toEqual(later.grid);

    let draws = 0;
    const injected = tiles.newGame({ random: tiles.randomFrom(() => (draws++ * 0.37) % 1) });
    const moved = injected.move('down');
    expect(moved.moves).toBe('D');
    expect(moved.undo().move('down').grid).toEqual(moved.grid);
  });

  test.each<[string, () => unknown]>([
    ['A grid is an array of rows', () => tiles.tilt('2 2\n0 0' as never, 'left')],
    ['A grid is an array of rows', () => tiles.isGameOver([2, 4] as never)],
    ['Row 1 is 1 long, but row 0 is 2', () => tiles.tilt([[2, 2], [2]], 'left')],
    [
      'grid[0][1] is 3',
      () =>
        tiles.isGameOver([
          [2, 3],
          [4, 8],
        ]),
    ],
    [
      'grid[0][0] is "2"',
      () =>
        tiles.tilt(
          [
            ['2', '2'],
            [0, 0],
          ] as never,
          'left',
        ),
    ],
    ['"L" is not a direction', () => tiles.tilt(GRID, 'L' as never)],
    ['"sideways" is not a direction', () => tiles.newGame({ seed: 1 }).move('sideways' as never)],
    ['Give a seed', () => tiles.newGame(undefined as never)],
    ['randomFrom makes one', () => tiles.newGame({ random: Math.random as never })],
    ['not 1.5', () => tiles.newGame({ seed: 1, size: 1.5 })],
    ['A board is square', () => new tiles.Board(null as never)],
    ['A board is square', () => new tiles.Board([[2, 2]])],
    ['a grid is square', () => unwrap(tiles.createEngine()).advise([[2]])],
    ['it is { depth }', () => unwrap(tiles.createEngine()).advise(GRID, 3 as never)],
    ['from 1 to 8', () => unwrap(tiles.createEngine()).advise(GRID, { depth: 9 })],
    ['needs a clock', () => unwrap(tiles.createEngine()).advise(GRID, { timeMs: 5 })],
    ['not a random source', () => tiles.newGame({ random: null as never })],
  ])('a wrong argument throws: %s', (words, call) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(words);
  });

  test('wrong text and wrong weights are failures', () => {
    expect(tiles.parseGrid('2 2\n2 3')).toEqual(failure('bad-tile', 'Line 2'));
    expect(tiles.parseGrid(Buffer.from('2 2') as never)).toEqual(failure('not-text', 'utf8'));
    expect(tiles.createEngine({ weights: new Uint8Array(99) })).toMatchObject({ ok: false });
    expect(tiles.createEngine({ weights: 'w.bin' as never })).toEqual(
      failure('bad-options', 'Uint8Array'),
    );
  });

  test('the weights may be an ArrayBuffer', () => {
    const weights = Uint8Array.from(readFileSync(asset(tiles.engineWeightsUrl()))).buffer;
    const engine = unwrap(tiles.createEngine({ weights }));
    expect(engine.advise(tiles.newGame({ seed: 1 }).grid).source).toBe('network');
  });
});

describe('tiltsow/mancala', () => {
  const position = (text: string) => frozen(unwrap(mancala.parsePosition(text)));

  test('sowing leaves the position and the rules as they are', () => {
    const rules = frozen({ stones: 3, mode: 'avalanche' as const });
    const start = frozen(mancala.startPosition(rules));
    expect(mancala.formatPosition(start)).toBe('3 3 3 3 3 3 0 / 3 3 3 3 3 3 0 s');
    const after = unwrap(mancala.sow(start, 4, rules));
    expect(mancala.formatPosition(after.position)).toBe('3 3 3 0 4 4 1 / 3 3 3 3 3 3 0 s');
    expect(after.events.at(-1)).toEqual({ type: 'bonus', side: 'south' });
    expect(mancala.legalPits(after.position)).toEqual([1, 2, 3, 5, 6]);
  });

  test('a move that ends the game settles the leftovers', () => {
    const end = unwrap(mancala.sow(position('0 0 0 0 0 1 22 / 1 2 0 0 0 2 20 s'), 6)).position;
    expect(mancala.formatPosition(end)).toMatch('0 0 0 0 0 0 23 / 0 0 0 0 0 0 25');
    expect(mancala.legalPits(end)).toEqual([]);
    expect(mancala.sow(end, 1)).toEqual(failure('game-over', 'over'));
  });

  test('the engine leaves a position as it is, and refuses a level that does not exist', () => {
    const engine = unwrap(mancala.createEngine(frozen({ memory: 'small' as const })));
    const late = position('0 0 0 0 2 1 22 / 1 2 0 0 0 0 20 s');
    expect(unwrap(engine.solve(late))).toMatchObject({ best: 6, proven: true });
    expect(unwrap(engine.move(late, 'perfect')).pit).toBe(6);
    expect(engine.move(late, 'hard' as never)).toEqual(failure('bad-level', 'hard'));
  });

  test('the engine refuses a malformed position, and takes its book as bytes', () => {
    const bytes = readFileSync(asset(mancala.engineBookUrl()));
    for (const book of [bytes, Uint8Array.from(bytes).buffer]) {
      const engine = unwrap(mancala.createEngine({ book, memory: 'small' }));
      expect(unwrap(engine.move(mancala.startPosition(), 'perfect'))).toEqual({
        pit: 3,
        proven: true,
      });
    }
    const engine = unwrap(mancala.createEngine({ memory: 'small' }));
    const late = position('0 0 0 0 2 1 22 / 1 2 0 0 0 0 20 s');
    expect(engine.solve({ ...late, turn: 's' as never })).toEqual(failure('bad-position', 'turn'));
    expect(engine.solve(null as never)).toEqual(failure('bad-position', 'null'));
    expect(engine.solve(late, 500 as never)).toEqual(failure('bad-options', '500'));
    expect(mancala.createEngine({ rules: 6 as never })).toEqual(failure('bad-rules', 'object'));
  });

  test('wrong moves, positions and rules are failures that name the cause', () => {
    const start = position('0 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s');
    const owing = { ...start, holes: start.holes.with(3, -1) };
    expect(mancala.sow(start, 1)).toEqual(failure('empty-pit', 'Pit 1'));
    expect(mancala.sow(start, 0)).toEqual(failure('no-such-pit', '1 to 6'));
    expect(mancala.sow(start, 2, { mode: 'relay' as never })).toEqual(
      failure('bad-rules', 'relay'),
    );
    expect(mancala.sow(start, 2, 'avalanche' as never)).toEqual(failure('bad-rules', 'object'));
    expect(mancala.sow(start, 2, { emptyCapture: 'no' as never })).toEqual(
      failure('bad-rules', 'emptyCapture'),
    );
    expect(mancala.sow(owing, 2)).toEqual(failure('bad-position', 'holes[3] is -1'));
    expect(mancala.sow({ ...start, holes: start.holes.with(1, 1e9) }, 2)).toEqual(
      failure('bad-position', '144'),
    );
    expect(mancala.parsePosition('4 4 4')).toEqual(failure('bad-position', '"/"'));
    expect(mancala.parsePosition(undefined as never)).toEqual(failure('not-text', 'undefined'));
  });

  test.each<[string, () => unknown]>([
    ['1 to 12 stones', () => mancala.startPosition({ stones: 0 })],
    ['The rules are an object', () => mancala.startPosition(6 as never)],
    ['parsePosition reads one', () => mancala.legalPits('4 4 4' as never)],
    ['14 "holes"', () => mancala.formatPosition(null as never)],
  ])('a wrong argument throws: %s', (words, call) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(words);
  });
});

describe('records', () => {
  const byCommand = (input: string): unknown =>
    JSON.parse(tiltsow(['review', '-', '--json'], { input }).stdout);

  test('any game of Mancala reads back as it was played', () => {
    const anyRules = fc.record({
      stones: fc.integer({ min: 1, max: 12 }),
      mode: fc.constantFrom('capture', 'avalanche'),
    });
    fc.assert(
      fc.property(anyRules, fc.array(fc.nat(), { size: 'medium' }), (rules, choices) => {
        const [positions, moves] = [[mancala.startPosition(rules)], [] as number[]];
        for (const choice of choices) {
          const pits = mancala.legalPits(positions.at(-1)!);
          if (pits.length === 0) break;
          moves.push(pits[choice % pits.length]!);
          positions.push(unwrap(mancala.sow(positions.at(-1)!, moves.at(-1)!, rules)).position);
        }
        const text = mancala.formatRecord(frozen({ rules, moves }));
        const read = unwrap(mancala.parseRecord(text));
        expect(read).toMatchObject({ rules, moves, positions });
        expect(mancala.formatRecord(read)).toBe(text);
      }),
    );
  });

  test('a game of 2048 reads back, and one with listed tiles has no seed', () => {
    const start = tiles.newGame({ seed: 2022, size: 3 });
    const { moves, grid, score } = start.move('left').move('down').move('right');
    const read = unwrap(tiles.parseRecord(tiles.formatRecord({ seed: 2022, size: 3, moves })));
    expect(read).toMatchObject({ seed: '2022', size: 3, moves, grid, score });
    expect([...read.steps()].map((step) => step.grid)).toContainEqual(start.grid);
    const listed = readFileSync(new URL('../fixtures/record-2048-2.json', import.meta.url), 'utf8');
    expect(unwrap(tiles.parseRecord(listed)).seed).toBeUndefined();
  });

  test('what is read is written back whole', () => {
    const players = [{ name: 'Ada' }, { name: 'Casual', level: 'casual' }];
    const start = '3 5 4 4 4 4 0 / 3 5 4 4 4 4 0 s';
    const fair = { start, randomStart: true, pie: true, swapped: true, moves: '361', players };
    const sown = mancala.parseRecord(JSON.stringify({ format: 1, game: 'mancala', ...fair }));
    expect(JSON.parse(mancala.formatRecord(unwrap(sown)))).toMatchObject(fair);

    const grid = unwrap(tiles.parseGrid('2 2 0\n0 0 0\n0 0 64'));
    for (const fields of [
      { format: 1, seed: '1', start: { grid }, players: [{ name: 'Ada' }] },
      { format: 1, start: { grid, score: 8, random: 77 } },
      { format: 2, start: { grid }, tiles: '2c1', times: [412] },
    ]) {
      const record = { game: '2048', rules: { size: 3 }, moves: 'L', ...fields };
      const read = unwrap(tiles.parseRecord(JSON.stringify(record)));
      expect(JSON.parse(tiles.formatRecord(read))).toEqual(record);
    }
  });

  test('a game of 2048 is recorded as it is, if it has a seed', () => {
    const game = tiles.newGame({ seed: 5, size: 5 }).move('left').move('down').undo();
    expect(unwrap(tiles.parseRecord(tiles.formatRecord(game))).grid).toEqual(game.grid);
    const unseeded = tiles.newGame({ seed: 5, random: tiles.seededRandom(6) });
    expect(() => tiles.formatRecord(unseeded)).toThrow('needs the "seed"');
  });

  test('a review is the one that the command gives', async () => {
    const start = unwrap(mancala.parsePosition('5 0 0 1 0 2 18 / 0 0 0 3 0 1 18 s'));
    const sown = mancala.formatRecord({ start, moves: [4, 6, 4, 6] });
    const review = unwrap(await mancala.reviewRecord(sown, { memory: 'small' }));
    expect(review.moves[0]).toMatchObject({ played: 4, best: 1, loss: 10, proven: true });
    expect(review).toEqual(byCommand(sown));

    const tilted = tiles.formatRecord({ seed: 2022, moves: 'LDR' });
    const weights = readFileSync(asset(tiles.engineWeightsUrl()));
    expect(unwrap(await tiles.reviewRecord(tilted, { weights }))).toEqual(byCommand(tilted));
    expect(unwrap(await tiles.reviewRecord(tilted))).toMatchObject({
      graded: false,
      accuracy: null,
      players: [{ accuracy: null }],
    });
  });

  test('an impossible game, or one of the other kind, is refused with the cause', async () => {
    const illegal = '{"format":1,"game":"mancala","moves":"33"}';
    expect(mancala.parseRecord(illegal)).toEqual(failure('illegal-move', 'Move 2'));
    expect(await mancala.reviewRecord(illegal)).toEqual(failure('illegal-move', 'Move 2'));
    expect(await mancala.reviewRecord(illegal, null as never)).toEqual(
      failure('bad-options', 'null'),
    );
    expect(await tiles.reviewRecord(illegal)).toEqual(failure('other-game', 'tiltsow/mancala'));
    expect(() => mancala.formatRecord({ moves: [3, 3] })).toThrow('Move 2');
    expect(() => mancala.formatRecord({ moves: [36] })).toThrow('from 1 to 6');
    expect(() => tiles.formatRecord({ seed: 1, moves: 'LX' })).toThrow('cannot be played');
  });
});

describe('a value of the wrong kind', () => {
  const VALUES = [null, undefined, 3, NaN, 'x', true, [], [null], {}];
  const { grid } = tiles.newGame({ seed: 1, size: 3 });
  const late = unwrap(mancala.parsePosition('0 0 0 0 2 1 22 / 1 2 0 0 0 0 20 s'));
  const solver = unwrap(mancala.createEngine({ memory: 'small' }));
  const advisor = unwrap(tiles.createEngine());

  /** A call, and then those of `VALUES` that are right for it. */
  type Case<Answer> = [call: (x: never) => Answer, ...right: unknown[]];

  test('throws a RangeError, where a call gives no result', () => {
    const cases: Case<unknown>[] = [
      [(x) => tiles.tilt(x, 'left')],
      [(x) => tiles.tilt(grid, x)],
      [(x) => tiles.isGameOver(x)],
      [(x) => tiles.newGame(x)],
      [(x) => tiles.newGame({ random: x })],
      [(x) => tiles.newGame({ seed: x }), 3, 'x'],
      [(x) => tiles.newGame({ seed: 1 }).move(x)],
      [(x) => tiles.randomFrom(x).nextDouble()],
      [(x) => tiles.seededRandom(x), 3, 'x'],
      [(x) => new tiles.Board(x), undefined, 3, 'x'],
      // As in the course, anything but a direction's letter does nothing.
      [(x) => new tiles.Board().makeMove(x), ...VALUES],
      [(x) => advisor.advise(x)],
      [(x) => advisor.advise(grid, x), undefined],
      [(x) => mancala.startPosition(x), undefined, {}],
      [(x) => mancala.legalPits(x)],
      [(x) => mancala.formatPosition(x)],
      [(x) => mancala.formatRecord(x)],
      [(x) => mancala.formatRecord({ moves: x }), []],
      [(x) => mancala.formatRecord({ moves: [], rules: x }), undefined, {}],
      [(x) => mancala.formatRecord({ moves: [], start: x }), undefined],
      [(x) => tiles.formatRecord(x)],
      [(x) => tiles.formatRecord({ seed: x, moves: x })],
      [(x) => tiles.formatRecord({ seed: 1, moves: '', size: x }), undefined, 3],
    ];
    for (const [call, ...right] of cases) {
      const accepted = VALUES.filter((value) => {
        try {
          call(value as never);
          return true;
        } catch (error) {
          expect(error, String(call)).toBeInstanceOf(RangeError);
          return false;
        }
      });
      expect.soft(accepted, String(call)).toEqual(right);
    }
  });

  test('is a failure, where a call gives a result', () => {
    const cases: Case<tiles.Result<unknown>>[] = [
      [(x) => tiles.parseGrid(x)],
      [(x) => mancala.parsePosition(x)],
      [(x) => tiles.parseRecord(x)],
      [(x) => mancala.parseRecord(x)],
      [(x) => mancala.sow(x, 1)],
      [(x) => mancala.sow(late, x, x)],
      [(x) => tiles.createEngine(x), undefined, {}],
      [(x) => tiles.createEngine({ weights: x }), null, undefined, []],
      [(x) => tiles.createEngine({ now: x }), null, undefined],
      [(x) => mancala.createEngine(x), undefined, {}],
      [(x) => mancala.createEngine({ rules: x }), undefined, {}],
      [(x) => mancala.createEngine({ book: x }), undefined],
      [(x) => mancala.createEngine({ memory: x }), undefined],
      [(x) => solver.solve(late, x), undefined, {}],
      [(x) => solver.solve(late, { timeMs: x }), undefined],
      [(x) => solver.solve(x)],
      [(x) => solver.move(x, 'casual')],
      [(x) => solver.move(late, x, x)],
    ];
    for (const [call, ...right] of cases) {
      const accepted = VALUES.filter((value) => call(value as never).ok);
      expect.soft(accepted, String(call)).toEqual(right);
    }
  });
});
