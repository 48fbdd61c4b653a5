// Reviews of Mancala games, with the real solver on small tables.
import { describe, expect, test } from 'vitest';
import { hasReferenceData, referenceLines } from '../../../../testing/reference-data.js';
import { createDice } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { analyse } from '../engine/analysis.js';
import type { AnalysisRequest } from '../engine/service.js';
import { Solver, TABLE_SIZES, SolverTables } from '../engine/solver.js';
import { finish } from '../engine/work.js';
import { parsePosition } from '../rules/notation.js';
import { legalPits, storeOf, type Position } from '../rules/position.js';
import { mancalaRecord, replayMancala } from '../rules/record.js';
import { DEFAULT_RULES, startPosition } from '../rules/rules.js';
import { sow } from '../rules/sow.js';
import { reasonForHint } from '../../../coach/hint-reason.js';
import type { Appraise } from './budget.js';
import type { MancalaVerdict } from './judge.js';
import { slidesOf } from '../../../coach/review/slides.js';
import { inWords } from '../../../coach/review/statement.js';
import { reasonFor } from './reason.js';
import { pitsOf, stolenIn, turnsOf } from './turns.js';
import { timedBudget } from './timed-budget.js';
import { openReview, type ReviewEngines } from '../../../coach/review/review.js';
import { accuracyOf, judged, keyMoments } from '../../../coach/review/verdict.js';
import { commentAt, wordingOf } from '../../../coach/review/words.js';

const MIDDLE_GAME = '2 0 3 1 2 2 13 / 1 3 0 2 4 1 14 s';
const STEAL_AHEAD = '5 0 0 1 0 2 18 / 0 0 0 3 0 1 18 s';
const solver = new Solver(DEFAULT_RULES, new SolverTables(TABLE_SIZES.small));
const solve = (position: Position, alsoPit?: number, spent?: () => number) =>
  finish(analyse(solver, { position, alsoPit, bestOnly: true, spent }));
const prove: Appraise = async (position, played) => solve(position, played);

const words = wordingOf({ game: 'mancala' });

async function open(start: string, moves: string, mancala: ReviewEngines['mancala']) {
  const game = { record: mancalaRecord({}, moves, start), players: [{ name: 'Ada' }] };
  return unwrap(await openReview(game, { mancala }));
}

async function finished(start: string, moves: string, ...passes: Appraise[]) {
  const reviewed = await open(start, moves, () => ({
    passes: () => (passes.length > 0 ? passes : [prove]).map((appraise) => ({ appraise })),
    secondTry: prove,
    sequel: prove,
  }));
  await reviewed.run();
  for (const verdict of reviewed.verdicts) expect(words.comment(verdict!)).toMatch(/^Pit/);
  return reviewed;
}

async function review(start: string, moves: string, ...passes: Appraise[]) {
  return judged((await finished(start, moves, ...passes)).verdicts) as MancalaVerdict[];
}

function playOut(choose: (position: Position) => number) {
  let position = unwrap(parsePosition(MIDDLE_GAME));
  let moves = '';
  while (legalPits(position).length > 0) {
    moves += choose(position);
    position = unwrap(sow(position, Number(moves.at(-1)))).position;
  }
  return { moves, lead: storeOf(position, 'south') - storeOf(position, 'north') };
}

test('a game of optimal moves scores 100, and its chart is flat', async () => {
  const { moves, lead } = playOut((position) => solve(position).best);
  const verdicts = await review(MIDDLE_GAME, moves);
  expect([accuracyOf(verdicts), keyMoments(verdicts)]).toEqual([100, []]);
  expect(new Set(verdicts.flatMap(({ before, after }) => [before, after]))).toEqual(
    new Set([lead]),
  );
});

test('in any game, the losses add up to the gap between the value and the result', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const dice = createDice(seed);
    const { moves, lead } = playOut((position) => {
      const pits = legalPits(position);
      return pits[dice.int(pits.length)]!;
    });
    const verdicts = await review(MIDDLE_GAME, moves);
    const given = verdicts.reduce((sum, { seat, loss }) => sum + (seat === 0 ? loss : -loss), 0);
    expect(verdicts[0]!.before - given).toBe(lead);
  }
});

test('the move that turns a win into a loss is called out, with its reason', async () => {
  const { subject, lessons: verdicts } = await finished(STEAL_AHEAD, '4646');
  expect(words.grade(verdicts[0]!)).toBe('Blunder: it cost 10 stones');
  expect(words.comment(verdicts[0]!)).toBe(
    'Pit 4 let the opponent steal 6 stones. This turned a win into a loss. Pit 1 was better: it wins by 4.',
  );
  expect(inWords(words.overview(verdicts, subject))).toBe(
    'On move 1, Ada turned a win into a loss.',
  );
});

test.each([
  [
    '1 0 0 1 0 0 20 / 0 0 0 0 6 1 19 s',
    '4',
    /^Pit 4 missed a steal of 7 stones\..* Pit 1 was better: it wins by/,
  ],
  ['0 0 0 0 2 1 22 / 0 0 0 0 0 1 22 s', '5', /^Pit 5 missed 2 bonus turns in a row, .* Pit 6/],
  ['0 0 0 0 0 3 22 / 0 0 0 0 0 1 22 s', '6', /^Pit 6 was the only move\.$/],
])('in %s, pit %s is explained', async (start, pit, sentence) => {
  expect(words.comment((await review(start, pit))[0]!)).toMatch(sentence);
});

test('a missed bonus turn is the reason, and not a steal that is many sowings away', () => {
  // The solver's lines from the start, after pit 6 and after pit 3.
  const [played, best] = [
    '62526143565461245162425645566365626544314556',
    '36215562654163656456465',
  ].map((line) => turnsOf(startPosition(), pitsOf(line)));
  expect(best!.some(({ events }) => stolenIn(events) > 0)).toBe(true);
  expect(reasonFor(played!, best!, 4)).toMatchObject({ kind: 'missedBonuses', turn: 0 });
});

test('a hurried verdict is marked as an estimate, and a later pass proves it', async () => {
  const start = '3 1 4 2 2 3 9 / 2 4 1 3 2 3 9 s';
  const hurry: Appraise = async (position, played) => solve(position, played, () => 1);
  const [estimate] = await review(start, '1', hurry);
  expect(words.grade(estimate!)).toMatch(/about|Probably/);
  expect(estimate!.swing).toBeUndefined();
  expect((await review(start, '1', hurry, prove))[0]!.isProvisional).toBe(false);
});

test('a verdict is plain data, which is worded the same after being stored', async () => {
  const [verdict] = await review(STEAL_AHEAD, '4646');
  const stored = JSON.parse(JSON.stringify(verdict));
  expect(stored).toMatchObject({ game: 'mancala', reason: { kind: 'allowedSteal', stones: 6 } });
  expect(wordingOf(stored).comment(stored)).toBe(words.comment(verdict!));
});

test('the best of a lost position is called better', async () => {
  const [verdict] = await review('5 0 0 1 0 2 14 / 0 0 0 3 0 1 22 s', '46');
  expect(words.comment(verdict!)).toMatch(/ Pit 1 was better, but still loses by 4\.$/);
});

test('a second try is graded against the best pit, and an empty one is refused', async () => {
  const reviewed = await finished(STEAL_AHEAD, '4646');
  const retry = (pit: number) => reviewed.retry(0, pit, new AbortController().signal);
  const { pits } = finish(analyse(solver, { position: unwrap(parsePosition(STEAL_AHEAD)) }));
  for (const [pit, value] of Object.entries(pits))
    expect(await unwrap(retry(Number(pit)))).toMatchObject({
      result: value === 4 ? 'best' : value > -6 ? 'better' : 'no-better',
      loss: 4 - value,
    });
  expect(words.secondTry(await unwrap(retry(1)))).toBe('Pit 1 wins by 4. No move does better.');
  expect(words.secondTry(await unwrap(retry(4)))).toBe(
    'Pit 4 loses by 6. Another is 10 stones better.',
  );
  expect(retry(2)).toMatchObject({ error: { code: 'empty-pit' } });
});

test('a timed review looks at every move, spends the rest of its 8 s from the end, and then looks at what is suspect', async () => {
  let now = 0;
  const times: number[] = [];
  const engine = {
    async analyse({ position, alsoPit, timeMs }: AnalysisRequest) {
      now += timeMs;
      times.push(timeMs);
      const best = legalPits(position).find((pit) => pit !== alsoPit)!;
      return {
        value: 8,
        best,
        proven: false,
        pits: { [best]: 8, [alsoPit ?? 0]: 0 },
        line: [best],
      };
    },
  };
  const reviewed = await open('4 4 4 4 4 4 0 / 4 4 4 4 4 4 0 s', '1133', (rules) =>
    timedBudget(engine, rules, () => now),
  );
  await reviewed.run();
  expect(times.splice(0)).toEqual([200, 200, 200, 200, 200, 2500, 2500, 2000, 700, 700]);
  expect(reviewed.done).toBe(4);
  await reviewed.run({ effort: 'thorough' });
  expect(times).toEqual(Array(5).fill(30_000));
});

test('when the first look has taken all the time, only the ending gets a second', () => {
  let now = 0;
  const engine = { analyse: async ({ position }: AnalysisRequest) => solve(position) };
  const [, second] = timedBudget(engine, DEFAULT_RULES, () => now).passes('usual');
  now = 9000;
  expect(second!.isSpent!(startPosition())).toBe(true);
  expect(second!.isSpent!(unwrap(parsePosition(MIDDLE_GAME)))).toBe(false);
});

/** A glance at the position `start`, which takes the pit played to be the best, and proofs of the rest. */
function glancingAt(start: string): Appraise {
  const holes = unwrap(parsePosition(start)).holes.join();
  return async (position, pit) =>
    position.holes.join() === holes
      ? { value: 8, best: pit!, proven: false, pits: { [pit!]: 8 }, line: [pit!] }
      : solve(position, pit);
}

test('a move is not praised when the proof after it shows that the estimate was wrong', async () => {
  const reviewed = await open(STEAL_AHEAD, '4646', () => ({
    passes: () => [{ appraise: glancingAt(STEAL_AHEAD), isRough: true }],
    secondTry: prove,
    sequel: prove,
  }));
  await reviewed.run();
  expect(reviewed.verdicts[0]!.grade).toBe('ungraded');
});

test('the summary does not name a turn of the game that was later undone', async () => {
  const { subject, lessons } = await finished(STEAL_AHEAD, '4646');
  const wonAfterAll = { ...lessons.at(-1)!, after: 4, isProvisional: true };
  expect(inWords(words.overview([lessons[0]!, wonAfterAll], subject))).toBe(
    'The engine has not proven which move decided the game.',
  );
});

test('a reader with no name is spoken to', async () => {
  const game = { record: mancalaRecord({}, '4646', STEAL_AHEAD), players: [], you: 0 };
  const mancala = () => ({ passes: () => [{ appraise: prove }], secondTry: prove, sequel: prove });
  const reviewed = unwrap(await openReview(game, { mancala }));
  await reviewed.run();
  expect(commentAt(reviewed, 0).title).toBe('Move 1, yours');
  expect(commentAt(reviewed, 4).text).toBe('On move 1, you turned a win into a loss.');
  const captions = (await slidesOf(reviewed, 0)).map(({ caption }) => inWords(caption)).join(' ');
  expect(captions).toMatch(/You sow 1 from pit 4\..*North steals 6/);
  expect(captions).not.toContain('South');
});

test('an error is played out, with the steal as the moment that matters', async () => {
  const slides = (await slidesOf(await finished(STEAL_AHEAD, '4646'), 0)).map((slide) => ({
    ...slide,
    caption: inWords(slide.caption),
  }));
  expect(slides.find(({ isKey }) => isKey)).toMatchObject({
    line: 'played',
    caption: expect.stringContaining('North steals 6'),
    places: [0],
  });
  expect(slides.at(-1)).toMatchObject({
    line: 'better',
    caption: expect.stringMatching(/wins by 4|The game ends/),
  });
});

test('a rough estimate accuses nobody, and equal proofs on both sides clear a move', async () => {
  const { moves } = playOut((position) => solve(position).best);
  const second = unwrap(sow(unwrap(parsePosition(MIDDLE_GAME)), Number(moves[0]))).position;
  const misled: Appraise = async (position, pit) => {
    const best = legalPits(position).find((other) => other !== pit)!;
    return { value: 20, best, proven: false, pits: { [best]: 20, [pit!]: 0 }, line: [best] };
  };
  const gradesBy = async (appraise: Appraise, isRough: boolean, length: number) => {
    const reviewed = await open(MIDDLE_GAME, moves.slice(0, length), () => ({
      passes: () => [{ appraise, isRough }],
      secondTry: prove,
      sequel: prove,
    }));
    await reviewed.run();
    return judged(reviewed.verdicts).map(({ grade }) => grade);
  };
  expect(await gradesBy(misled, true, 3)).toEqual(Array(3).fill('ungraded'));
  const provesAround: Appraise = (position, ...rest) =>
    (position.holes.join() === second.holes.join() ? misled : prove)(position, ...rest);
  expect(await gradesBy(provesAround, false, 3)).toEqual(Array(3).fill('best'));
});

test('a second try at an estimated error is looked at afresh, and worded as an estimate', async () => {
  const estimate =
    (values: Record<number, number>): Appraise =>
    async () => {
      const best = Number(Object.keys(values).sort((a, b) => values[+b]! - values[+a]!)[0]);
      return { value: values[best]!, best, proven: false, pits: values, line: [best] };
    };
  const first: Appraise = (position, pit, signal) =>
    estimate(
      pit ? { 1: -8, 4: 6 } : { [legalPits(position)[0]!]: position.turn === 'south' ? -8 : 8 },
    )(position, pit, signal);
  const reviewed = await open(MIDDLE_GAME, '1', () => ({
    passes: () => [{ appraise: first }],
    secondTry: estimate({ 3: 24, 4: 4 }),
    sequel: prove,
  }));
  await reviewed.run();
  const tried = (pit: number) => unwrap(reviewed.retry(0, pit, new AbortController().signal));
  expect([reviewed.verdicts[0]!.best, (await tried(3)).result]).toEqual([4, 'best']);
  expect(words.secondTry(await tried(4))).toMatch(
    /Another looks 20 stones better\. This is an estimate\.$/,
  );
});

test('a hint gives the reason against another pit', async () => {
  const origin = mancalaRecord({}, '', STEAL_AHEAD);
  const mancala = () => ({ passes: () => [{ appraise: prove }], secondTry: prove, sequel: prove });
  expect(
    await reasonForHint({ origin, timeline: unwrap(replayMancala(origin)) }, 1, { mancala }),
  ).toMatch(/Pit \d would /);
});

describe.skipIf(!hasReferenceData)('the reference values', () => {
  type Line = { position: string; stones: number; value: number; pits: Record<string, number> };
  const mostStones = Number(process.env['REVIEW_STONES'] ?? 26);

  test(`each move's loss is its drop in value, up to ${mostStones} stones in play`, async () => {
    const lines = referenceLines<Line>('mancala/values-default.jsonl');
    for (const { position, value, pits } of lines.filter(({ stones }) => stones <= mostStones)) {
      for (const [pit, pitValue] of Object.entries(pits)) {
        expect(await review(position, pit)).toMatchObject([
          { loss: value - pitValue, isProvisional: false },
        ]);
      }
    }
  });
});

test('after a swap each move counts for who made it, and the choice of side is judged', async () => {
  const { moves } = playOut((position) => solve(position).best);
  const [plain] = await review(MIDDLE_GAME, moves);
  const evenly: Appraise = async (position, alsoPit, _, isOpening) =>
    finish(analyse(solver, { position, alsoPit, bestOnly: true, isOpening }));
  const record = { ...mancalaRecord({}, moves, MIDDLE_GAME), pie: true, swapped: true } as const;
  const mancala = () => ({
    passes: () => [{ appraise: evenly }],
    secondTry: evenly,
    sequel: prove,
  });
  const reviewed = unwrap(await openReview({ record, players: [] }, { mancala }));
  await reviewed.run();
  const verdicts = reviewed.verdicts as MancalaVerdict[];
  const reply = verdicts.find(({ isOpening }) => !isOpening)!;
  expect(verdicts[0]).toMatchObject({ side: 'south', seat: 1, isOpening: true });
  expect(reply).toMatchObject({ side: 'north', seat: 1, choice: { seat: 0, value: plain!.value } });
  expect(words.comment(reply)).toContain(`The swap was ${plain!.value > 0 ? 'right' : 'wrong'}`);
});

test('stones that `perfect` gives up are called a trap only where it knew that it had lost', async () => {
  const { moves } = playOut((position) => legalPits(position)[0]!);
  const reviewed = await finished(MIDDLE_GAME, moves);
  const verdicts = judged(reviewed.verdicts) as MancalaVerdict[];
  const trapsAt = (level: string, rules = {}) => {
    const record = { ...reviewed.subject.record, rules };
    const subject = {
      ...reviewed.subject,
      record,
      players: [0, 1].map(() => ({ name: 'C', level })),
    };
    const seen = Object.create(reviewed, { subject: { value: subject } });
    return verdicts.filter(({ index }) => commentAt(seen, index).lead?.includes('trap'));
  };
  const errors = verdicts.filter(({ loss }) => loss > 0);
  expect(trapsAt('perfect')).toEqual(errors.filter(({ value }) => value < 0));
  expect(trapsAt('perfect').length).toBeGreaterThan(0);
  expect(trapsAt('perfect').length).toBeLessThan(errors.length);
  expect(trapsAt('expert')).toEqual([]);
  expect(trapsAt('perfect', { emptyCapture: true })).toEqual([]);
});
