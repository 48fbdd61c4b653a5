// "Beat my score": the link, and the game of the friend who takes it up.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryWorld } from '../../../../testing/memory-ports.js';
import { parseDocument } from '../../../core/document.js';
import { unwrap } from '../../../core/result.js';
import { advance } from '../../../core/timeline.js';
import { GAME_2048 } from '../rules/game.js';
import { record2048, replay2048 } from '../rules/record.js';
import { answerTo, challengeSave, SAVED_CHALLENGE, takenSession } from './taken-challenge.js';
import {
  challengeFrom,
  describeVerdict,
  formatChallenge,
  parseChallenge,
  type Challenge,
} from './challenge.js';
import { asKept, KEPT_CHALLENGE_DOCUMENT } from './kept-challenge.js';
import { MAX_LINK_MOVES } from '../../../play/links/packing.js';

const fixture = (name: string) => readFileSync(`e2e/fixtures/${name}`, 'utf8').trim();
const parse = (link: string) => parseChallenge(link.slice(link.indexOf('?') + 1));
const alone = (moves: string): Challenge => ({
  size: 3,
  seed: '2022',
  attempts: [{ name: 'Ada', helped: true, moves }],
});

function play(size: number, seed: string, rolls: readonly number[]) {
  let timeline = unwrap(replay2048(record2048(size, seed)));
  for (const roll of rolls) {
    const legal = GAME_2048.legalMoves(timeline.state);
    if (legal.length > 0) timeline = unwrap(advance(timeline, legal[roll % legal.length]!));
  }
  return timeline.moves;
}

const takenByBo = () => ({
  challenge: alone(play(3, '2022', [0, 1, 0, 1])),
  name: 'Bo',
  date: 'today',
});

function takeUp(world: MemoryWorld) {
  const taken = takenByBo();
  return takenSession(world.ports(challengeSave(taken)), taken);
}

test('any challenge and its answer come back from a link whole, and not from a cut one', () => {
  const players = fc.array(
    fc.tuple(fc.boolean(), fc.array(fc.nat(), { maxLength: 60 }), fc.boolean()),
    {
      minLength: 1,
      maxLength: 2,
    },
  );
  const sizes = fc.integer({ min: 2, max: 8 });
  fc.assert(
    fc.property(sizes, fc.string({ unit: 'binary' }), players, fc.nat(), (size, seed, all, cut) => {
      const attempts = all.map(([helped, rolls, repeat], seat) => ({
        name: ['Ada', '李 <b>&'][seat]!,
        helped,
        ...(repeat && { repeat }),
        moves: play(size, seed, rolls),
      }));
      const link = unwrap(formatChallenge({ size, seed, attempts }));
      expect(link).toMatch(/^#\/challenge\?v=1&d=[a-z\d]+$/);
      expect(unwrap(parse(link))).toMatchObject({ size, seed, attempts });
      expect(parse(link.slice(0, cut % link.length)).ok).toBe(false);
    }),
    { numRuns: 30 },
  );
});

test('a game that is illegal, too long or from a set-up position is no challenge', () => {
  const stuck = unwrap(formatChallenge(alone('L'.repeat(99))));
  expect(parse(stuck)).toMatchObject({ error: { code: 'illegal' } });
  expect(formatChallenge(alone('L'.repeat(MAX_LINK_MOVES + 1)))).toMatchObject({
    error: { code: 'too-large' },
  });
  const record = record2048(4, '1');
  const kept = { format: 1, id: 'a', date: '', players: [], assisted: true, record } as const;
  expect(unwrap(challengeFrom(kept, 'Ada')).attempts[0]!.helped).toBe(true);
  const setUp = { ...kept, record: { ...record, start: { grid: [[2]] } } };
  expect(challengeFrom(setUp, 'Ada')).toMatchObject({ error: { code: 'set-up' } });
});

test('the friend goes on after a reload, may finish early, and is scored and kept once', async () => {
  const world = new MemoryWorld();
  for (let move = 0; move < 12; move++) {
    const session = takeUp(world);
    unwrap(session.move(GAME_2048.legalMoves(session.game.timeline.state)[0]!));
  }
  const session = takeUp(world);
  session.stop();
  session.stop();
  await session.delivered();
  const { score } = session.game.timeline.state;
  expect([...world.scores.values()]).toMatchObject([{ name: 'Bo', score, assisted: false }]);
  expect(world.games.size).toBe(1);
  expect(session.move('left').ok || session.move('right').ok).toBe(false);
  const answer = unwrap(parse(unwrap(formatChallenge(answerTo(takenByBo(), session.game)))));
  expect(answer.attempts).toMatchObject([{ helped: true }, { name: 'Bo', helped: false }]);
  expect(describeVerdict(answer)).toBe(
    `Bo wins by ${score - answer.timelines[0]!.state.score} points`,
  );
});

test('the first format of the link and of the save still opens', () => {
  const link = fixture('challenge-link-1.txt');
  const saved = unwrap(parseDocument(SAVED_CHALLENGE, fixture('browser-challenge-1.json')));
  expect(unwrap(parse(link))).toMatchObject(saved.challenge);
  expect(unwrap(formatChallenge(saved.challenge))).toBe(link);
  expect([saved.name, saved.game.timeline.moves.length]).toEqual(['Bo', 2]);
});

test('a stored answer and the link of a repeat still open', () => {
  const kept = unwrap(
    parseDocument(KEPT_CHALLENGE_DOCUMENT, fixture('browser-sent-challenge-1.json')),
  );
  const opened = unwrap(parse(fixture('challenge-link-repeat-1.txt')));
  expect(asKept(opened, [], kept.date)).toEqual(kept);
  expect(describeVerdict(opened)).toMatch(/^Bo wins by \d+ points, on a repeat try$/);
});

test('a second answer under one name is kept as a repeat, and another friend’s is not', () => {
  const answerBy = (name: string, rolls: number[]) => {
    const challenge = alone(play(3, '2022', [0, 1]));
    const attempts = [
      ...challenge.attempts,
      { name, helped: false, moves: play(3, '2022', rolls) },
    ];
    return unwrap(parse(unwrap(formatChallenge({ ...challenge, attempts }))));
  };
  const kept = [asKept(answerBy('Bo', [0]), [], '')];
  const marks = ['Bo', 'Cy'].map(
    (name) => asKept(answerBy(name, [1]), kept, '').attempts[1]!.repeat,
  );
  expect(marks).toEqual([true, undefined]);
});
