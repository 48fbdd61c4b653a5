import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { twoPlayers } from '../../testing/mancala-setups.js';
import { MemoryWorld } from '../../testing/memory-ports.js';
import { gridOf, mancalaSave, save2048 } from '../../testing/saves.js';
import { completeRules } from '../games/mancala/rules/rules.js';
import { SAVE_2048 } from '../games/2048/play/save.js';
import { Session2048 } from '../games/2048/play/session.js';
import { describeLength, formatPlayed } from './ending-narration.js';
import { MANCALA_SAVE } from '../games/mancala/play/save.js';
import { MatchSession } from './match-session.js';
import { LONGEST_LAP_MS } from './stopwatch.js';

function device(save?: object | string) {
  const world = new MemoryWorld(save);
  let time = 0;
  const now = () => new Date(time).toISOString();
  return {
    wait: (milliseconds: number) => (time += milliseconds),
    open2048: () => new Session2048({ ...world.ports(SAVE_2048), now }),
    openMancala: () => new MatchSession({ ...world.ports(MANCALA_SAVE), now }),
  };
}

const from = (grid: string) => save2048({ start: { grid: gridOf(grid) } });
const CHAIN = from('4 4 8 16 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0');

/** A game whose first move, made after a long look, is behind it. */
function begun(save = CHAIN) {
  const { wait, open2048 } = device(save);
  const session = open2048();
  session.stopwatch.resume();
  wait(9000);
  session.move('left');
  const moveAfter = (milliseconds: number, on = session) => {
    wait(milliseconds);
    expect(on.move('left').ok).toBe(true);
    return on.game.playedMs;
  };
  return { wait, open2048, session, moveAfter };
}

describe('the time played', () => {
  test('starts with the first move, and skips the time out of sight', () => {
    const { wait, session, moveAfter } = begun();
    expect(moveAfter(1000)).toBe(1000);
    wait(200);
    session.stopwatch.pause();
    wait(30_000);
    expect(session.playedMs).toBe(1200);
    session.stopwatch.resume();
    expect(moveAfter(50)).toBe(1250);
  });

  test('counts little of an absence, and nothing when the clock is put back', () => {
    const { moveAfter } = begun();
    expect([moveAfter(3_600_000), moveAfter(-5000)]).toEqual([LONGEST_LAP_MS, LONGEST_LAP_MS]);
  });

  test('goes on after a reload, without the time in between', () => {
    const { wait, open2048, session, moveAfter } = begun();
    wait(700);
    session.saveTime();
    wait(20_000);
    const reloaded = open2048();
    reloaded.stopwatch.resume();
    expect(moveAfter(300, reloaded)).toBe(1000);
  });

  test('is counted once by two windows', () => {
    const { open2048, moveAfter } = begun();
    const other = open2048();
    other.stopwatch.resume();
    moveAfter(1000);
    other.catchUp();
    expect(moveAfter(500, other)).toBe(1500);
  });

  test('stands still while a win waits', () => {
    const { wait, session, moveAfter } = begun(from('1024 1024 2 2 / 4 4 8 0 / 0 0 0 0 / 0 0 0 0'));
    wait(8000);
    session.keepGoing();
    expect(moveAfter(100)).toBe(100);
  });

  test.each([undefined, -1, 'soon'])('stays unknown in a save whose time is %s', (playedMs) => {
    const { wait, open2048 } = device(save2048({ moves: 'U' }, { playedMs }));
    const session = open2048();
    session.undo();
    wait(1000);
    session.redo();
    expect(describeLength(session.game)).toBe('1 move');
    const table = device(mancalaSave({ moves: '1' }, { playedMs })).openMancala();
    table.move(1);
    expect(describeLength(table.game!)).toBe('2 moves');
  });

  test('is kept for Mancala too, and an undo gives none of it back', () => {
    const { wait, openMancala } = device();
    const session = openMancala();
    session.start(twoPlayers('Ada', 'Bo', completeRules({})));
    for (const act of [() => session.move(1), () => session.move(1), () => session.undo()]) {
      wait(31_000);
      act();
    }
    expect(describeLength(openMancala().game!)).toBe('1 move in 1:02');
  });

  test('opens from a stored save, with its splits', () => {
    const save = readFileSync('e2e/fixtures/browser-save-2048-timed-1.json', 'utf8');
    const { playedMs, splits } = device(save).open2048().game;
    expect([playedMs, splits?.at(-1)]).toEqual([95_400, { tile: 128, playedMs: 71_600 }]);
  });

  test('is written in whole seconds', () => {
    const times = [999, 59_999, 600_000, 3_725_000];
    expect(times.map(formatPlayed)).toEqual(['0:00', '0:59', '10:00', '1:02:05']);
  });
});

describe('a split', () => {
  test('is taken back by an undo, set anew by a redo, and saved', () => {
    const { wait, open2048, session, moveAfter } = begun();
    moveAfter(1000);
    expect(session.game.splits).toEqual([]);
    moveAfter(500);
    expect(session.game.splits).toEqual([{ tile: 32, playedMs: 1500 }]);
    wait(100);
    session.undo();
    expect(session.game.splits).toEqual([]);
    wait(100);
    session.redo();
    expect(open2048().game.splits).toEqual([{ tile: 32, playedMs: 1700 }]);
  });

  test('is not given for the computer’s tiles', async () => {
    const { session, moveAfter } = begun();
    moveAfter(1000);
    const engine = {
      advise: async () => ({ best: 'left', moves: {}, source: 'heuristic' }) as const,
    };
    await session.autoplay(engine, async () => session.stopAutoplay());
    expect(session.game.timeline.state.grid[0]![0]).toBe(32);
    expect(session.game.splits).toEqual([]);
  });
});
