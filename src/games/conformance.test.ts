// What holds for every game behind the common interface, with undo, redo and replay on top.
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { NIM, nimRecord } from '../../testing/toy-game.js';
import type { GameKind } from '../core/game-kind.js';
import type { Game } from '../core/game.js';
import type { GameRecord } from '../core/record.js';
import { unwrap } from '../core/result.js';
import { advance, advanceAll, frameAt, redo, startTimeline, undo } from '../core/timeline.js';
import { isTwoPlayer, opponentAt } from '../core/two-player.js';
import { record2048 } from './2048/rules/record.js';
import { mancalaRecord } from './mancala/rules/record.js';
import { owareRecord } from './oware/rules/record.js';
import { parseRecord } from './record.js';
import { GAME_KINDS, kindOf, registerGame } from './registry.js';

const PITS = [1, 2, 3, 4, 5, 6];
const TILTS = ['left', 'up', 'right', 'down'];
const GAMES: [string, GameRecord, unknown[]][] = [
  ['2048 on 3×3', record2048(3, '1'), TILTS],
  ['2048 on 5×5', record2048(5, 'text'), TILTS],
  ['Mancala', mancalaRecord({}), PITS],
  ['avalanche', mancalaRecord({ mode: 'avalanche', stones: 6 }), PITS],
  ['Oware', owareRecord(), PITS],
  ['a game that only tests have', nimRecord(21), [1, 2, 3]],
];
const CHOICES = fc.array(fc.nat(11), { minLength: 1, maxLength: 300, size: 'max' });

let unregister: () => void;
beforeAll(() => void (unregister = registerGame(NIM)));
afterAll(() => unregister());

test('every registered game is held to this suite', () => {
  expect(new Set(GAMES.map(([, record]) => kindOf(record)))).toEqual(new Set(GAME_KINDS));
});

describe.each(GAMES)('%s', (_, record, allMoves) => {
  const kind = [...GAME_KINDS, NIM].find(({ name }) => name === record.game) as GameKind;
  const { game, start } = unwrap(kind.replay(record));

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

  test('a seat is to move until the end, each seat has a score, and the record replays', () => {
    fc.assert(
      fc.property(CHOICES, (choices) => {
        const { state, moves } = playOut(choices).at(-1)!;
        expect(game.isOver(state) ? [null] : [...kind.seats.keys()]).toContain(
          kind.seatToMove(state),
        );
        expect(kind.scores(state)).toHaveLength(kind.seats.length);
        const read = unwrap(parseRecord(JSON.stringify({ ...record, moves })));
        expect(unwrap(kind.replay(read)).state).toEqual(state);
      }),
      { numRuns: 15 },
    );
  });

  test('a record with an unknown house rule is refused', () => {
    const { rules } = record as { rules?: object };
    const text = JSON.stringify({ ...record, rules: { ...rules, walls: 2 } });
    expect(() => unwrap(parseRecord(text))).toThrow('no such house rule');
  });

  test('no other game claims its variant', () => {
    const variant = kind.variants.of(record);
    const owners = GAME_KINDS.filter(
      ({ variants }) => variant === variants.standard || variants.own.test(variant),
    );
    expect(owners).toEqual([kind]);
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

describe.each([...GAME_KINDS, NIM].filter(isTwoPlayer))('$name, as a game for two', (kind) => {
  const { game, start } = unwrap(kind.replay(kind.newRecord()));

  test('its new record is a standard one, and its default level is on its ladder', () => {
    const record = kind.newRecord();
    expect(unwrap(parseRecord(JSON.stringify(record)))).toEqual(record);
    expect(kind.variants.of(record)).toBe(kind.variants.standard);
    expect(opponentAt(kind, kind.defaultLevel)).toBeDefined();
  });

  test('every move has one of its letters, and every state is plain JSON', () => {
    fc.assert(
      fc.property(CHOICES, (choices) => {
        let state = start;
        for (const choice of choices) {
          const legal = game.legalMoves(state);
          expect(kind.seatToMove(state) === null).toBe(legal.length === 0);
          if (legal.length === 0) break;
          expect(legal.filter((move) => !kind.letters.includes(game.letterOf(move)))).toEqual([]);
          state = unwrap(game.play(state, legal[choice % legal.length]!)).state;
        }
        expect(JSON.parse(JSON.stringify(state))).toEqual(state);
      }),
      { numRuns: 20 },
    );
  });
});
