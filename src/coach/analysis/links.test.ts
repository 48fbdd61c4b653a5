// Analysis links: whatever is written reads back, and whatever is wrong is named.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTATION_2048, startFrame, playTilt } from '../../games/2048/analysis/line.js';
import { extend, frameOf, goTo, startLine } from './line.js';
import { MANCALA_NOTATION, mancalaFrame } from '../../games/mancala/analysis/line.js';
import { unwrap, type Result } from '../../core/result.js';
import { DIRECTIONS } from '../../games/2048/rules/tilt.js';
import { formatPosition } from '../../games/mancala/rules/notation.js';
import { SIDES } from '../../games/mancala/rules/position.js';
import { completeRules, LEFTOVERS, MODES, startPosition } from '../../games/mancala/rules/rules.js';
import { readAnalysisLink, readPaste } from './notation.js';

const readMancalaLink = (params: URLSearchParams) => readAnalysisLink(MANCALA_NOTATION, params);
const readLink2048 = (params: URLSearchParams) => readAnalysisLink(NOTATION_2048, params);
const readMancalaPaste = (text: string) =>
  readPaste(MANCALA_NOTATION, text, mancalaFrame(startPosition(), completeRules()));
const readPaste2048 = (text: string) => readPaste(NOTATION_2048, text, startFrame([[0]]));
const orElse = <T>(result: Result<T>, otherwise: T) => (result.ok ? result.value : otherwise);
const asShared = (hash: string) => `Look: ${new URL(hash, 'http://localhost/app/').href}\n`;
const exactly = (length: number) => ({ minLength: length, maxLength: length });
const POSITION = 'position=4+4+4+4+4+4+0+%2F+4+4+4+4+4+4+0+s';

test('a Mancala link holds the position, the rules, the line and the place in it', () => {
  const positions = fc.record({
    holes: fc.array(fc.nat(10), exactly(14)),
    turn: fc.constantFrom(...SIDES),
  });
  const houseRules = fc.record({
    mode: fc.constantFrom(...MODES),
    leftovers: fc.constantFrom(...LEFTOVERS),
    emptyCapture: fc.boolean(),
  });
  const pits = fc.array(fc.constantFrom(...'123456'), { maxLength: 40 });
  fc.assert(
    fc.property(positions, houseRules, pits, fc.nat(20), (position, house, moves, at) => {
      const rules = completeRules(house);
      const start = startLine(mancalaFrame(position, rules));
      const line = goTo(
        moves.reduce(
          (before, move) => orElse(extend(before, move, MANCALA_NOTATION.play), before),
          start,
        ),
        at,
      );
      const link = asShared(MANCALA_NOTATION.linkOf(line));
      const read = unwrap(readMancalaPaste(link));
      expect(read).toMatchObject({ moves: line.moves, at: line.at });
      expect(frameOf(read).rules).toEqual(rules);
      expect(read.frames.map(({ state }) => state)).toEqual(line.frames.map(({ state }) => state));
    }),
  );
});

test('a 2048 link holds the grid, the line with its new tiles, and the place in it', () => {
  const tiles = fc.oneof(
    fc.constantFrom(0, 2, 4),
    fc.integer({ min: 1, max: 80 }).map((n) => 2 ** n),
  );
  const grids = fc
    .integer({ min: 2, max: 16 })
    .chain((size) => fc.array(fc.array(tiles, exactly(size)), exactly(size)));
  const tilts = fc.array(fc.constantFrom(...DIRECTIONS));
  fc.assert(
    fc.property(grids, tilts, fc.nat(8), (grid, directions, at) => {
      const line = goTo(
        directions.reduce(
          (before, way) => orElse(playTilt(before, way), before),
          startLine(startFrame(grid)),
        ),
        at,
      );
      expect(unwrap(readPaste2048(asShared(NOTATION_2048.linkOf(line))))).toEqual(line);
    }),
    { numRuns: 40 },
  );
});

test('links of version 1 still open', () => {
  const line = unwrap(
    readMancalaLink(
      new URLSearchParams(`v=1&${POSITION}&leftovers=nobody&empty-capture=yes&moves=36&at=1`),
    ),
  );
  expect(frameOf(line).rules).toMatchObject({
    mode: 'capture',
    leftovers: 'nobody',
    emptyCapture: true,
  });
  expect(formatPosition(frameOf(line).state)).toBe('4 4 0 5 5 5 1 / 4 4 4 4 4 4 0 s');
  const tilted = unwrap(readLink2048(new URLSearchParams('v=1&grid=2.2_0.8&moves=L2b1.D4b1')));
  expect(frameOf(tilted).state.grid).toEqual([
    [4, 4],
    [8, 2],
  ]);
});

test.each([
  ['v=2&anything=new', /version 2, from a newer tiltsow/],
  [`v=one&${POSITION}`, /"one" is not a version/],
  ['v=1', /no "position"; perhaps it was cut short/],
  ['v=1&position=4+4+4+4+4+4+0+%2F+4+4', /must end with the side to move/],
  ['v=1&position=99+99+0+0+0+0+0+/+1+0+0+0+0+0+0+s', /199 stones; the limit is 144/],
  [`v=1&${POSITION}&mode=relay`, /"mode" is capture or avalanche, not "relay"/],
  [`v=1&${POSITION}&leftovers=me`, /"leftovers" is owner, emptier or nobody/],
  [`v=1&${POSITION}&empty-capture=1`, /"empty-capture" is yes or no/],
  [`v=1&${POSITION}&moves=33`, /Move 2 \("3"\) cannot be played. Pit 3 is empty/],
  [`v=1&${POSITION}&moves=37`, /Move 2 \("7"\) cannot be played. Pits are numbered 1 to 6/],
  [`v=1&${POSITION}&moves=3&at=2`, /"at" is "2", but its line has 1 move/],
  [`v=1&${POSITION}&moves=${'1'.repeat(20_001)}`, /over the limit of 20,000 moves/],
])('Mancala link %# is refused with its cause', (query, cause) => {
  expect(() => unwrap(readMancalaLink(new URLSearchParams(query)))).toThrow(cause);
});

test.each([
  ['v=7&grid=2.0_0.0', /version 7, from a newer tiltsow/],
  [`v=1&${POSITION}`, /no "grid"/],
  ['v=1&grid=2.0_0.3', /Row 2: "3" is not a tile/],
  ['v=1&grid=2.0.0_0.0.0_0.0', /Row 3 has 2 cells/],
  ['v=1&grid=2.0.0_0.0.0', /a board is square/],
  [`v=1&grid=${'0.'.repeat(40_000)}`, /over the limit of 64 KB/],
  ['v=1&grid=2.0_0.0&moves=L2b1', /Move 1 \("L2b1"\) cannot be played. Nothing moves left/],
  ['v=1&grid=2.0_0.0&moves=R2a1.D2b2', /Move 2 .* needs an empty cell/],
  ['v=1&grid=2.0_0.0&moves=R2c9', /Move 1 .* needs an empty cell/],
  ['v=1&grid=2.0_0.0&moves=R', /A move looks like/],
])('2048 link %# is refused with its cause', (query, cause) => {
  expect(() => unwrap(readLink2048(new URLSearchParams(query)))).toThrow(cause);
});

test.each(['Look: LINK.', '(LINK)', '“LINK”, she said', 'LINK!?'])(
  'a link reads in %s',
  (words) => {
    const within = (link: string) => words.replace('LINK', `http://localhost:2048/${link}`);
    const mancala = `#/mancala/analysis?v=1&${POSITION}&mode=avalanche`;
    const tiles = '#/2048/analysis?v=1&grid=2.2_0.8&moves=L2b1';
    expect(frameOf(unwrap(readMancalaPaste(within(mancala)))).rules.mode).toBe('avalanche');
    expect(unwrap(readPaste2048(within(tiles))).moves).toEqual(['L2b1']);
  },
);

test('no damage to a link makes its reader throw', () => {
  const links = fc.constantFrom(
    `#/mancala/analysis?v=1&${POSITION}&mode=avalanche&moves=61&at=1`,
    '#/2048/analysis?v=1&grid=2.2_0.8&moves=L2b1.D4b1&at=1',
  );
  fc.assert(
    fc.property(links, fc.nat(90), fc.nat(4), fc.string({ maxLength: 3 }), (link, at, cut, put) => {
      const text = link.slice(0, at) + put + link.slice(at + cut);
      for (const read of [readPaste2048(text), readMancalaPaste(text)])
        expect(read.ok || read.error.message.endsWith('.')).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test('a link with a misspelt rule is refused by its name, and one that was tracked opens', () => {
  const read = (more: string) =>
    readMancalaLink(new URLSearchParams(`v=1&position=4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s&${more}`));
  expect(read('emptyCapture=yes')).toMatchObject({
    error: { message: expect.stringContaining('"emptyCapture" is none of') },
  });
  expect(read('utm_source=mail&fbclid=1').ok).toBe(true);
});
