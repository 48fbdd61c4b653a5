// A player's place in the exercises, and what Learn suggests from it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MemoryBackend } from '../../../testing/memory-backend.js';
import type { Collection } from '../../core/collection.js';
import { Device } from '../../core/device.js';
import { DRILLS_IN_PLAY, RETRY_IN_PLAY, STEPS_DONE, stepToDo } from './bookmarks.js';
import { suggestionFor, type Situation } from './suggestion.js';

test.each<[string, Collection<unknown>]>([
  ['course', STEPS_DONE],
  ['drill', DRILLS_IN_PLAY],
  ['retry', RETRY_IN_PLAY],
])('a stored place in a %s, of format 1, opens whole', (name, collection) => {
  const text = readFileSync(`e2e/fixtures/browser-${name}-1.json`, 'utf8');
  const device = new Device(new MemoryBackend({ [collection.name]: text }));
  expect(device.get(collection)).toEqual({
    ...JSON.parse(text),
    format: undefined,
    row: undefined,
  });
});

test('a course goes on after its furthest step, and then comes back for any that were skipped', () => {
  expect([[], [0], [1], [0, 2], [0, 1, 2]].map((done) => stepToDo(done, 3))).toEqual([
    0,
    1,
    2,
    1,
    undefined,
  ]);
});

const DAY = 86_400_000;
const courses = (mancala: number, tiles: number): Situation['courses'] => [
  { game: 'mancala', done: mancala, all: 6 },
  { game: '2048', done: tiles, all: 6 },
];
const last = { id: 'a', game: '2048', time: 9 * DAY, isReviewed: true } as const;

test.each<[Partial<Situation>, object]>([
  [{}, { kind: 'lesson', game: 'mancala' }],
  [{ hasDoneLesson: true }, { kind: 'course', game: 'mancala' }],
  [
    { last: { ...last, isReviewed: false }, due: 2 },
    { kind: 'review', id: 'a' },
  ],
  [{ last: { ...last, isReviewed: false, time: 0 } }, { kind: 'course', game: '2048', done: 0 }],
  [
    { last, due: 2, courses: courses(1, 0) },
    { kind: 'practice', due: 2 },
  ],
  [
    { last, courses: courses(1, 0), drill: 'win' },
    { kind: 'course', game: 'mancala', done: 1 },
  ],
  [
    { last, drill: 'win' },
    { kind: 'drill', id: 'win' },
  ],
  [
    { last, courses: courses(0, 6) },
    { kind: 'puzzle', game: '2048' },
  ],
])('Learn suggests one thing (%#)', (situation, suggestion) => {
  const fresh = { due: 0, courses: courses(0, 0), hasDoneLesson: false };
  expect(suggestionFor({ ...fresh, ...situation }, 10 * DAY)).toMatchObject(suggestion);
});
