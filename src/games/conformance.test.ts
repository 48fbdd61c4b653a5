// What holds for every game behind the common interface, with undo, redo and replay on top.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Game } from '../core/game.js';
import { seededRandom } from '../core/random.js';
import { unwrap } from '../core/result.js';
import { advance, advanceAll, frameAt, redo, startTimeline, undo } from '../core/timeline.js';
import { GAME_2048, openingState } from './2048/game.js';
import { mancalaGame } from './mancala/game.js';
import { startPosition } from './mancala/rules.js';

const PITS = [1, 2, 3, 4, 5, 6];
const TILTS = ['left', 'up', 'right', 'down'];
const GAMES: [string, Game<unknown, unknown, unknown>, unknown, unknown[]][] = [
  ['2048 on 3×3', GAME_2048, openingState(3, seededRandom(1)), TILTS],
  ['2048 on 5×5', GAME_2048, openingState(5, seededRandom('text')), TILTS],
  ['Mancala', mancalaGame(), startPosition(), PITS],
  ['avalanche', mancalaGame({ mode: 'avalanche' }), startPosition({ stones: 6 }), PITS],
];
const CHOICES = fc.array(fc.nat(11), { minLength: 1, maxLength: 300, size: 'max' });

describe.each(GAMES)('%s', (_, game, start, allMoves) => {
  function playOut(choices: number[]) {
    const timelines = [startTimeline(game, start)];
    for (const choice of choices) {
      const legal = game.legalMoves(timelines.at(-1)!.state);
      if (legal.length === 0) break;
      timelines.push(unwrap(advance(timelines.at(-1)!, legal[choice % legal.length])));
    }
    return timelines;
  }

  test('exactly the legal moves can be played, and none changes the state it is given', () => {
    fc.assert(
      fc.property(CHOICES, (choices) => {
        for (const { state } of playOut(choices).slice(-20)) {
          const before = JSON.stringify(state);
          const playable = allMoves.filter((move) => game.play(state, move).ok);
          expect(game.legalMoves(state)).toEqual(playable);
          expect(game.isOver(state)).toBe(playable.length === 0);
          expect(JSON.stringify(state)).toBe(before);
        }
      }),
      { numRuns: 15 },
    );
  });

  test('letters replay to the same game, and any frame is the game as it was', () => {
    fc.assert(
      fc.property(CHOICES, fc.nat(), (choices, pick) => {
        const timelines = playOut(choices);
        const last = timelines.at(-1)!;
        expect(unwrap(advanceAll(timelines[0]!, last.moves)).state).toEqual(last.state);
        const { state, events, moves } = timelines[pick % timelines.length]!;
        expect(frameAt(last, moves.length)).toMatchObject({ state, events, moves });
      }),
      { numRuns: 15 },
    );
  });

  test('undo goes back exactly, and redo returns', () => {
    fc.assert(
      fc.property(CHOICES, (choices) => {
        const [before, last] = playOut(choices).slice(-2);
        expect(undo(last!).state).toEqual(before!.state);
        expect(redo(undo(last!))).toEqual(last);
      }),
      { numRuns: 15 },
    );
  });

  test('with nothing to undo or redo, nothing changes', () => {
    const timeline = startTimeline(game, start);
    expect(undo(timeline)).toBe(timeline);
    expect(redo(timeline)).toBe(timeline);
  });
});

test('an undo deep in a long game replays only the moves since the last snapshot', () => {
  let plays = 0;
  const counter: Game<number, 1, never> = {
    legalMoves: () => [1],
    isOver: () => false,
    play(state) {
      plays++;
      return { ok: true, value: { state: state + 1, events: [] } };
    },
    letterOf: () => 'x',
    moveOf: () => 1,
  };
  const long = unwrap(advanceAll(startTimeline(counter, 0), 'x'.repeat(100_000)));
  plays = 0;
  expect(undo(long).state).toBe(99_999);
  expect(plays).toBeLessThan(128);
});
