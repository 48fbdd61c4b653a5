// Oware's rules against the answers of an independent program, where those are at hand.
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { advanceAll, startTimeline, undo } from '../../src/core/timeline.js';
import { formatPosition, parsePosition } from '../../src/games/mancala/rules/notation.js';
import { PackedGame } from '../../src/games/oware/engine/packed-game.js';
import { OWARE_GAME } from '../../src/games/oware/rules/game.js';
import { legalPits, startPosition } from '../../src/games/oware/rules/position.js';
import { sowUnsettled } from '../../src/games/oware/rules/sow.js';
import { SIDES, storeOf } from '../../src/games/sowing/board.js';
import { hasReferenceData, referenceJson, referenceLines } from '../../testing/reference-data.js';

describe.skipIf(!hasReferenceData)('the reference data for Oware', () => {
  test('every sowing', () => {
    for (const line of referenceLines<{ position: string; pit: number }>('oware/moves.jsonl')) {
      const before = unwrap(parsePosition(line.position));
      const after = formatPosition(unwrap(sowUnsettled(before, line.pit)).position);
      expect(line).toMatchObject({ legal: legalPits(before), after });
    }
  });

  test('every game', () => {
    for (const line of referenceLines<{ moves: string; end: string }>('oware/games.jsonl')) {
      const game = unwrap(advanceAll(startTimeline(OWARE_GAME, startPosition()), line.moves));
      const last = unwrap(sowUnsettled(undo(game).state, Number(line.moves.at(-1)))).position;
      expect(game.events.at(-1)).toMatchObject({ type: 'over', reason: line.end });
      expect(line).toMatchObject({
        last: formatPosition(last),
        score: SIDES.map((side) => storeOf(game.state, side)),
      });
    }
  });

  // Millions of sowings, so on the engine's board, which a property test holds equal to the rules.
  test('perft', () => {
    const expected = referenceJson<number[]>('oware/perft.json');
    const counts = expected.map(() => 0);
    const game = new PackedGame(counts.length).reset([startPosition()]);
    const count = (depth: number) => {
      const legal = game.isOver() ? 0 : game.legalPits();
      for (let pit = 0; pit < 6; pit++) {
        if (((legal >> pit) & 1) === 0) continue;
        counts[depth]!++;
        if (depth + 1 === counts.length) continue;
        game.play(pit);
        count(depth + 1);
        game.undo();
      }
    };
    count(0);
    expect(counts).toEqual(expected);
  });
});
