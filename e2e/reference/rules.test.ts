// The rules against the answers of independent programs, where those are at hand.
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { tileSum } from '../../src/games/2048/rules/grid.js';
import { record2048, replay2048 } from '../../src/games/2048/rules/record.js';
import { legalPits as uncheckedPits } from '../../src/games/mancala/rules/position.js';
import { completeRules } from '../../src/games/mancala/rules/rules.js';
import { sow as uncheckedSow } from '../../src/games/mancala/rules/sow.js';
import { isGameOver, tilt, type Direction, type Grid } from '../../src/library/2048.js';
import {
  formatPosition,
  legalPits,
  parsePosition,
  sow,
  startPosition,
  type Position,
} from '../../src/library/mancala.js';
import {
  hasReferenceData,
  REFERENCE_RULES,
  referenceJson,
  referenceLines,
} from '../../testing/reference-data.js';

type RulesName = keyof typeof REFERENCE_RULES;

/** The side to move means nothing once the game is over. */
function textOf(position: Position | string) {
  const parsed = typeof position === 'string' ? unwrap(parsePosition(position)) : position;
  return formatPosition(parsed).slice(0, legalPits(parsed).length > 0 ? undefined : -2);
}

describe.skipIf(!hasReferenceData)('the reference data', () => {
  test('every tilt', () => {
    type Line = { grid: Grid; direction: Direction; after: Grid };
    for (const line of referenceLines<Line>('2048/tilts.jsonl')) {
      const { grid: after, gained, moved } = tilt(line.grid, line.direction);
      expect(line).toMatchObject({ after, gained, moved, over: isGameOver(line.grid) });
    }
  });

  test('every seeded game', () => {
    for (const line of referenceLines<{ seed: number; moves: string }>('2048/seeded.jsonl')) {
      const { start, state } = unwrap(replay2048(record2048(4, String(line.seed), line.moves)));
      const { grid, score } = state;
      expect(line).toMatchObject({ start: start.grid, final: grid, tileSum: tileSum(grid), score });
    }
  });

  test('every sowing', () => {
    type Line = { rules: RulesName; position: string; pit: number; after: string; over: boolean };
    for (const line of referenceLines<Line>('mancala/moves.jsonl')) {
      const before = unwrap(parsePosition(line.position));
      const { position } = unwrap(sow(before, line.pit, REFERENCE_RULES[line.rules]));
      expect([textOf(position), legalPits(position).length === 0]).toEqual([
        textOf(line.after),
        line.over,
      ]);
    }
  });

  test('the whole OpenSpiel game', () => {
    const game = referenceJson<{ pits: number[]; positions: string[] }>(
      'mancala/openspiel-game.json',
    );
    let position = startPosition();
    const played = game.pits.map((pit) => textOf((position = unwrap(sow(position, pit)).position)));
    expect(played).toEqual(game.positions.map(textOf));
  });

  test.each(Object.keys(REFERENCE_RULES) as RulesName[])('perft under the %s rules', (name) => {
    const expected = referenceJson<Record<RulesName, number[]>>('mancala/perft.json')[name];
    const counts = expected.map(() => 0);
    // Millions of sowings, so these skip the library's checks of its arguments.
    const rules = completeRules(REFERENCE_RULES[name]);
    const count = (position: Position, depth: number) => {
      const pits = uncheckedPits(position);
      counts[depth]! += pits.length;
      if (depth + 1 === counts.length) return;
      for (const pit of pits) count(unwrap(uncheckedSow(position, pit, rules)).position, depth + 1);
    };
    count(startPosition(), 0);
    expect(counts).toEqual(expected);
  });
});
