// Sowing, steals, bonus turns and the end, under every house rule.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.js';
import { pitAt } from '../../sowing/board.js';
import { formatPosition, parsePosition } from './notation.js';
import { legalPits, pitHole, PITS, storeHole, type Position } from './position.js';
import { explainRules } from './rules-text.js';
import { DEFAULT_RULES, LEFTOVERS, MODES, startPosition, type Rules } from './rules.js';
import { sow } from './sow.js';

const at = (text: string) => unwrap(parsePosition(text));
const sum = (holes: readonly number[]) => holes.reduce((total, count) => total + count, 0);
const AVALANCHE = { mode: 'avalanche' } as const;
const LAST_MOVE = '0 0 0 0 0 1 22 / 1 2 0 0 0 2 20 s';

// prettier-ignore
test.each<[string, string, number, Partial<Rules>, string]>([
  ['the turn passes', '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s', 6, {}, '4 4 4 4 4 0 1 / 5 5 5 4 4 4 0 n'],
  ['the store gives a bonus turn', '4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 n', 3, {}, '4 4 4 4 4 4 0 / 4 4 0 5 5 5 1 n'],
  ['a steal takes both pits', '1 0 0 0 0 2 0 / 3 0 0 0 4 1 0 s', 1, {}, '0 0 0 0 0 2 5 / 3 0 0 0 0 1 0 n'],
  ['an empty pit is not stolen from', '1 0 0 0 0 2 0 / 3 0 0 0 0 1 0 s', 1, {}, '0 1 0 0 0 2 0 / 3 0 0 0 0 1 0 n'],
  ['unless the house says so', '1 0 0 0 0 2 0 / 3 0 0 0 0 1 0 s', 1, { emptyCapture: true }, '0 0 0 0 0 2 1 / 3 0 0 0 0 1 0 n'],
  ['an empty pit of the opponent steals nothing', '3 0 0 0 1 2 0 / 0 1 0 0 0 0 0 s', 6, {}, '3 0 0 0 1 0 1 / 1 1 0 0 0 0 0 n'],
  ['the opponent’s store is skipped', '1 0 0 0 0 8 0 / 1 1 1 1 1 1 0 s', 6, {}, '2 0 0 0 0 0 1 / 2 2 2 2 2 2 0 n'],
  ['a lap of 13 ends in its own pit, and steals', '13 0 0 0 0 0 0 / 1 0 0 0 0 0 0 s', 1, {}, '0 1 1 1 1 1 3 / 2 1 1 1 1 0 0 n'],
  ['owners keep their leftovers', LAST_MOVE, 6, {}, '0 0 0 0 0 0 23 / 0 0 0 0 0 0 25 s'],
  ['or the emptier takes them', LAST_MOVE, 6, { leftovers: 'emptier' }, '0 0 0 0 0 0 28 / 0 0 0 0 0 0 20 s'],
  ['or nobody does', LAST_MOVE, 6, { leftovers: 'nobody' }, '0 0 0 0 0 0 23 / 0 0 0 0 0 0 20 s'],
  ['a steal that empties the other side ends the game', '1 0 0 0 0 2 0 / 0 0 0 0 4 0 0 s', 1, {}, '0 0 0 0 0 0 7 / 0 0 0 0 0 0 0 s'],
  ['an avalanche sows on from either side', '0 0 1 0 0 2 0 / 1 0 0 0 0 0 0 s', 6, AVALANCHE, '0 0 1 0 0 0 1 / 0 1 1 0 0 0 0 n'],
  ['an avalanche can end in a bonus turn', '1 0 0 1 1 0 0 / 1 0 0 0 0 0 0 s', 4, AVALANCHE, '1 0 0 0 0 1 1 / 1 0 0 0 0 0 0 s'],
  ['an avalanche steals nothing', '1 0 0 0 0 2 0 / 3 0 0 0 4 1 0 s', 1, AVALANCHE, '0 1 0 0 0 2 0 / 3 0 0 0 4 1 0 n'],
])('%s', (_, before, pit, rules, after) => {
  expect(formatPosition(unwrap(sow(at(before), pit, rules)).position)).toBe(after);
});

test('the winner is named after the sweep, and the last move gives no bonus turn', () => {
  expect(unwrap(sow(at(LAST_MOVE), 6)).events.slice(2)).toEqual([
    { type: 'swept', from: 'north', to: 'north', count: 5 },
    { type: 'over', winner: 'north' },
  ]);
});

test('equal stores draw', () => {
  const { events, position } = unwrap(sow(at('0 0 0 0 0 1 23 / 1 0 0 0 0 0 23 s'), 6));
  expect(events.at(-1)).toEqual({ type: 'over', winner: null });
  expect(legalPits(position)).toEqual([]);
});

test('each refusal has its own code', () => {
  const position = at('1 0 0 0 0 2 0 / 3 0 0 0 0 1 0 s');
  const refusals = [
    sow(position, 2),
    sow(position, 7),
    sow(at('0 0 0 0 0 0 1 / 1 0 0 0 0 0 0 n'), 1),
    pitAt(position, 7),
    pitAt(position, 6),
  ];
  expect(refusals.map((result) => !result.ok && result.error.code).join(' ')).toBe(
    'empty-pit no-such-pit game-over opponent-pit store',
  );
});

test.each([
  [{}, [6, 35, 185, 942, 4690]],
  [{ emptyCapture: true }, [6, 35, 185, 942, 4685]],
  [AVALANCHE, [6, 31, 156, 796, 3969]],
])('counts the move sequences from the start under %j', (rules, counts) => {
  let positions: Position[] = [startPosition()];
  const found = counts.map(() => {
    positions = positions.flatMap((position) =>
      legalPits(position).map((pit) => unwrap(sow(position, pit, rules)).position),
    );
    return positions.length;
  });
  expect(found).toEqual(counts);
});

const anyRules = fc.record({
  mode: fc.constantFrom(...MODES),
  emptyCapture: fc.boolean(),
  leftovers: fc.constantFrom(...LEFTOVERS),
});
const anyMove = fc
  .record({
    holes: fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 5, 13), { minLength: 14, maxLength: 14 }),
    turn: fc.constantFrom('south' as const, 'north' as const),
  })
  .filter((position) => legalPits(position).length > 0 && sum(position.holes) <= 144)
  .chain((position) => fc.tuple(fc.constant(position), fc.constantFrom(...legalPits(position))));

test('the events alone turn the old position into the new one, and no stone is lost', () => {
  fc.assert(
    fc.property(anyMove, anyRules, ([before, pit], rules) => {
      const { position, events } = unwrap(sow(before, pit, rules));
      const holes = [...before.holes];
      let uncounted = 0;
      for (const event of events) {
        if (event.type === 'lifted') holes[event.hole]! -= event.count;
        if (event.type === 'sown') holes[event.hole]!++;
        if (event.type === 'stole') holes[event.hole] = holes[event.opposite] = 0;
        if (event.type === 'stole') holes[storeHole(event.side)]! += event.count;
        if (event.type !== 'swept') continue;
        for (const each of PITS) holes[pitHole(event.from, each)] = 0;
        if (event.to) holes[storeHole(event.to)]! += event.count;
        else uncounted += event.count;
      }
      expect(holes).toEqual(position.holes);
      expect(sum(holes) + uncounted).toBe(sum(before.holes));
    }),
    { numRuns: 500 },
  );
});

test('North plays by the same rules as South', () => {
  const turned = ({ holes, turn }: Position): Position => ({
    holes: [...holes.slice(7), ...holes.slice(0, 7)],
    turn: turn === 'south' ? 'north' : 'south',
  });
  fc.assert(
    fc.property(anyMove, anyRules, ([before, pit], rules) => {
      const { position } = unwrap(sow(before, pit, rules));
      expect(unwrap(sow(turned(before), pit, rules)).position).toEqual(turned(position));
    }),
  );
});

test('a position reads back from its text', () => {
  fc.assert(
    fc.property(anyMove, ([position]) => {
      expect(at(formatPosition(position))).toEqual(position);
    }),
  );
});

test.each([
  ['4 4 4 4 4 4 0 4 4 4 4 4 4 0 s', 'one "/"'],
  ['4 4 4 4 4 0 / 4 4 4 4 4 4 0 s', 'South needs 7 numbers'],
  ['4 4 4 4 4 4 0 / 4 4 4 4 -4 4 0 s', '"-4" is not a number of stones'],
  ['4 4 4 4 4 4 0 / 4 4 4 4 4 4 0', 'side to move'],
  ['4 4 4 4 4 4 97 / 4 4 4 4 4 4 0 s', '145 stones; the limit is 144'],
])('%s is refused with its cause', (text, cause) => {
  expect(() => at(text)).toThrow(cause);
});

test.each<[Partial<Rules>, string]>([
  [{ stones: 6 }, 'starts with 6 stones'],
  [AVALANCHE, 'Nothing is stolen'],
  [{ emptyCapture: true }, 'goes to your store alone'],
  [{ leftovers: 'emptier' }, 'who ran out takes'],
  [{ leftovers: 'nobody' }, 'count for nobody'],
])('the rules text follows %j', (change, words) => {
  expect(JSON.stringify(explainRules({ ...DEFAULT_RULES, ...change }))).toContain(words);
  expect(JSON.stringify(explainRules(DEFAULT_RULES))).not.toContain(words);
});
