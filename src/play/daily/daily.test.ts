// The daily challenges, with a clock that the tests set.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { dailyMoves } from '../../../testing/daily.js';
import { documentText, parseDocument } from '../../core/document.js';
import { fail, ok, unwrap } from '../../core/result.js';
import { StoredDocument } from '../../core/stored-document.js';
import { GAME_2048 } from '../../games/2048/rules/game.js';
import { addDays, daysOfMonth, latestDayOnEarth, localDay, parseDay, weekdayOf } from './day.js';
import { engineScoreOn } from './engine-score.js';
import { DAILY_MOVES, replayDaily } from './game.js';
import { isDayOpen, mergeLogs, playableLog, type DayLog } from './log.js';
import { compareWithEngine, shareText } from './narration.js';
import { DailyChallenges } from './challenges.js';
import { streakOf } from './streak.js';

const DAY = '2027-01-31';

/** Each `open` is a fresh load of the app. */
class Device {
  readonly texts = new Map<string, string>();
  readonly setAside: string[] = [];
  isFull = false;
  private time = '';

  setClock(time: string, zone = 'UTC') {
    vi.stubEnv('TZ', zone);
    this.time = time;
    return this;
  }

  get today() {
    return localDay(new Date(this.time));
  }

  get logs() {
    return [...this.texts.keys()].map((day) => this.open(day).log);
  }

  get streak() {
    return streakOf(this.logs, this.today).current;
  }

  open(day = this.today) {
    const store = new StoredDocument(playableLog(day), {
      read: () => this.texts.get(day) ?? null,
      write: (text) => (this.isFull ? fail('full', 'It is full.') : ok(this.texts.set(day, text))),
      setAside: (text) => ok(this.setAside.push(text)),
      now: () => 0,
    });
    return new DailyChallenges(day, store, () => new Date(this.time));
  }
}

function play(daily: DailyChallenges, moves = dailyMoves(daily.day)) {
  for (const letter of moves) unwrap(daily.session.move(GAME_2048.moveOf(letter)!));
  return daily;
}

const atNoon = (day = DAY) => new Device().setClock(`${day}T12:00Z`);

describe('days', () => {
  test('only real dates are read', () => {
    const bad = ['2027-02-29', '2027-13-01', '2027-1-1', 'today', '', '1999-12-31', `${DAY}\n`];
    expect(bad.filter((text) => parseDay(text).ok)).toEqual([]);
    expect(parseDay('2028-02-29').ok).toBe(true);
  });

  test('each follows the last, through months, years and weeks', () => {
    fc.assert(
      fc.property(fc.nat(40_000), (count) => {
        const day = unwrap(parseDay(addDays('2000-01-03', count)));
        expect(weekdayOf(day)).toBe(count % 7);
        expect(addDays(day, 1) > day).toBe(true);
        expect(daysOfMonth(day)[Number(day.slice(8)) - 1]).toBe(day);
        expect(addDays(daysOfMonth(day).at(-1)!, 1)).toMatch(/-01$/);
      }),
    );
  });

  test('one begins on Earth 14 hours before it does in UTC', () => {
    expect(latestDayOnEarth(Date.parse('2027-01-30T09:59:59Z'))).toBe('2027-01-30');
    expect(latestDayOnEarth(Date.parse('2027-01-30T10:00:00Z'))).toBe(DAY);
  });
});

describe('the game', () => {
  test('ends after its moves, and goes on after a reload at any of them', () => {
    const device = atNoon();
    const moves = dailyMoves(DAY);
    expect(moves).toHaveLength(DAILY_MOVES);
    for (const part of moves.match(/.{1,50}/g)!) {
      expect([device.open().session.isFinished, device.streak]).toEqual([false, 0]);
      play(device.open(), part);
    }
    const daily = device.open();
    const { state } = unwrap(replayDaily(DAY, moves));
    expect(daily.log.game).toMatchObject({ moves, score: state.score, isOver: true });
    for (const direction of GAME_2048.legalMoves(state))
      expect(daily.session.move(direction)).toMatchObject({ error: { code: 'game-over' } });
    expect(device.streak).toBe(1);
  });

  test('ends early when the board locks', () => {
    const daily = atNoon().open();
    while (!daily.session.isFinished)
      daily.session.move(GAME_2048.legalMoves(daily.session.game.timeline.state)[0]!);
    expect(daily.log.game!.moves.length).toBeLessThan(DAILY_MOVES);
    expect(daily.log.game!.isOver).toBe(true);
  });

  test('a second try counts for nothing, is saved, and cannot begin before the first has ended', () => {
    const device = atNoon();
    const moves = dailyMoves(DAY);
    play(device.open(), moves.slice(0, 9)).playAgain();
    expect(device.open().session.game.timeline.moves).toBe(moves.slice(0, 9));
    const first = play(device.open(), moves.slice(9)).log.game!;
    device.open().playAgain();
    const better = dailyMoves(DAY, DAILY_MOVES, 2);
    play(device.open(), better.slice(0, 100));
    const second = play(device.open(), better.slice(100));
    expect(second.session.game.timeline.state.score).toBeGreaterThan(first.score);
    expect(device.open()).toMatchObject({ isLaterTry: true, log: { game: first } });
  });

  test('two tabs play one game', () => {
    const device = atNoon();
    const tabs = [device.open(), device.open()];
    const moves = dailyMoves(DAY, 20);
    [...moves].forEach((letter, index) => play(tabs[index % 2]!, letter));
    expect(device.open().session.game.timeline.moves).toBe(moves);
  });

  test('a log that does not replay is set aside, and play goes on without storage', () => {
    const device = atNoon();
    const game = { moves: 'L'.repeat(99), score: 0, maxTile: 2, isOver: false, isOnTime: true };
    device.texts.set(DAY, JSON.stringify({ format: 1, day: DAY, game }));
    const daily = device.open();
    expect([daily.session.problem?.kind, device.setAside.length]).toEqual(['set-aside', 1]);
    device.isFull = true;
    expect(play(daily).session.problem?.kind).toBe('unsaved');
    expect(daily.session.isFinished).toBe(true);
  });

  test('the engine’s score is that of a legal game on the same tiles', () => {
    const { state } = unwrap(replayDaily(DAY, dailyMoves(DAY, DAILY_MOVES, 2)));
    expect(engineScoreOn(DAY)).toBe(state.score);
  });
});

describe('the streak', () => {
  test('a game that crosses midnight counts for the day on which it began', () => {
    const device = new Device().setClock('2027-02-01T04:59:59Z', 'America/New_York');
    const moves = dailyMoves(DAY);
    const daily = play(device.open(), moves.slice(0, 1));
    device.setClock('2027-02-01T05:00:00Z', 'America/New_York');
    play(daily, moves.slice(1));
    expect([daily.day, device.today, device.streak]).toEqual([DAY, '2027-02-01', 1]);
    expect(daily.log.game!.playedMs).toBe(1000);
    expect(play(device.open()).session.game.timeline.start).not.toEqual(
      daily.session.game.timeline.start,
    );
    expect(device.streak).toBe(2);
  });

  test('a missed day ends it, and playing that day late does not mend it', () => {
    const device = atNoon();
    play(device.open());
    const begun = play(device.setClock('2027-02-01T12:00Z').open(), dailyMoves('2027-02-01', 5));
    expect(device.setClock('2027-02-01T23:59Z').streak).toBe(1);
    expect(device.setClock('2027-02-02T00:00Z').streak).toBe(0);
    device.setClock('2027-02-03T12:00Z');
    play(begun, dailyMoves(begun.day).slice(5));
    play(device.open('2027-02-02')).endPuzzle('mancala', true, device.today);
    expect(device.streak).toBe(0);
    device.open().endPuzzle('mancala', false, device.today);
    expect(streakOf(device.logs, device.today)).toEqual({ current: 1, best: 1, daysPlayed: 4 });
  });

  test('a journey west keeps it and gives no second try; one east brings the next day early', () => {
    const device = new Device().setClock('2027-01-30T01:00Z', 'Asia/Tokyo');
    play(device.open());
    play(device.setClock('2027-01-30T16:00Z', 'Asia/Tokyo').open());
    device.setClock('2027-01-31T02:00Z', 'America/Los_Angeles');
    expect([device.today, device.streak, device.open().session.isFinished]).toEqual([
      '2027-01-30',
      2,
      true,
    ]);
    const open = [DAY, '2027-02-01'].map((day) => isDayOpen(day, device.today, device.logs));
    expect(open).toEqual([true, false]);
    play(device.setClock('2027-01-31T12:00Z', 'Pacific/Auckland').open());
    expect([device.today, device.streak]).toEqual(['2027-02-01', 3]);
  });

  test('each puzzle has its own first try, and either keeps the streak', () => {
    const device = atNoon();
    const other = device.open();
    device.open().endPuzzle('oware', false, DAY);
    expect([device.streak, device.open().log.puzzle]).toEqual([1, undefined]);
    other.endPuzzle('mancala', true, DAY);
    other.endPuzzle('oware', true, DAY);
    expect(shareText(device.open().log, 0, 0)).toContain(
      'Mancala puzzle: solved\nOware puzzle: missed',
    );
  });

  test('the first answer to the puzzle stands', () => {
    const device = atNoon();
    const other = device.open();
    device.open().endPuzzle('mancala', false, DAY);
    other.endPuzzle('mancala', true, DAY);
    expect(device.open().log.puzzle).toEqual({
      isSolved: false,
      isOnTime: true,
      endedAt: expect.any(Number),
    });
  });

  test('equals a count back from today', () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.nat(12)), (agos) => {
        const puzzle = { isSolved: true, isOnTime: true };
        const logs = agos.map((ago) => ({ day: addDays(DAY, -ago), puzzle }));
        const marks = Array.from({ length: 13 }, (_, ago) => (agos.includes(ago) ? 'x' : '.'));
        const runs = marks.join('').split('.');
        expect(streakOf(logs, DAY)).toEqual({
          current: (runs[0] || runs[1]!).length,
          best: Math.max(...runs.map((run) => run.length)),
          daysPlayed: agos.length,
        });
      }),
    );
  });
});

test('of two logs of a day, the try that was begun first counts', () => {
  const logOf = (moves: string): DayLog => play(atNoon().open(), moves).log;
  const [begun, whole] = [logOf(dailyMoves(DAY, 9)), logOf(dailyMoves(DAY))];
  const other = { ...logOf(dailyMoves(DAY, 99, 2)), puzzle: { isSolved: true, isOnTime: true } };
  expect([mergeLogs(begun, whole), mergeLogs(whole, begun)]).toEqual([whole, whole]);
  expect(mergeLogs(whole, other)).toEqual({ ...whole, puzzle: other.puzzle });
  expect(mergeLogs({ day: DAY }, other)).toEqual(other);
  const earlier = { ...other, game: { ...other.game!, begunAt: other.game!.begunAt! - 1 } };
  expect(mergeLogs(whole, earlier)).toEqual(earlier);
});

test('the first format of a log still opens, on the same tiles', () => {
  const text = readFileSync('e2e/fixtures/daily-log-1.json', 'utf8').trim();
  const log = unwrap(parseDocument(playableLog(DAY), text));
  expect(unwrap(replayDaily(DAY, log.game!.moves)).state.score).toBe(log.game!.score);
  expect(documentText(playableLog(DAY), log)).toBe(text);
});

test('a result is worded for sharing', () => {
  const game = { moves: '', score: 2990, maxTile: 256, isOver: true, isOnTime: true };
  expect(shareText({ day: DAY, game, puzzle: { isSolved: true, isOnTime: true } }, 3000, 5)).toBe(
    'tiltsow daily, 31 January 2027\n2048: 2,990 points\n■■■■■■■■■□ 99% of the computer’s score\nMancala puzzle: solved\n5-day streak',
  );
  expect([2990, 3000, 4004].map((score) => compareWithEngine(score, 3000))).toEqual([
    '10 behind the computer’s 3,000.',
    'Level with the computer’s 3,000.',
    '1,004 ahead of the computer’s 3,000.',
  ]);
});
