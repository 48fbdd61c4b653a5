// The checker passes a sample of real reviews, and catches the false sentences planted in them.
import { describe, expect, test } from 'vitest';
import { fixedBudget } from '../../src/games/mancala/judge/fixed-budget.js';
import { isRecordOf } from '../../src/core/game-kind.js';
import { unwrap } from '../../src/core/result.js';
import { Solver, TABLE_SIZES, SolverTables } from '../../src/games/mancala/engine/solver.js';
import { parseGrid, parseRows } from '../../src/games/2048/rules/notation.js';
import type { Record2048 } from '../../src/games/2048/rules/record.js';
import type { Direction } from '../../src/games/2048/rules/tilt.js';
import { MANCALA_KIND } from '../../src/games/mancala/kind.js';
import { parsePosition } from '../../src/games/mancala/rules/notation.js';
import { mancalaRecord } from '../../src/games/mancala/rules/record.js';
import { DEFAULT_RULES } from '../../src/games/mancala/rules/rules.js';
import { reviewEngines } from '../../src/node/review-engines.js';
import { cornerPlayer } from '../../testing/2048-players.js';
import { checkRisk, tilesOf } from './2048/board.js';
import { check2048 } from './2048/check.js';
import { ON_ERROR } from './2048/comments.js';
import { game2048Of } from './2048/games.js';
import { LEADS } from './2048/story.js';
import { Audit } from './audit.js';
import { checkMancala } from './mancala/check.js';
import { LEVELS, mancalaGameOf } from './mancala/games.js';
import { REASONS } from './mancala/reasons.js';
import { sowingOf, type Sowing } from './mancala/values.js';
import { transcribe, type Remark, type Transcript } from './transcript.js';

const solver = new Solver(DEFAULT_RULES, new SolverTables(TABLE_SIZES.small));
const engines = { ...reviewEngines(), mancala: () => fixedBudget(solver, DEFAULT_RULES) };

function audited(checks: (audit: Audit) => void): Audit {
  const audit = new Audit();
  checks(audit);
  return audit;
}

function auditOf({ record, ...said }: Transcript): Audit {
  return audited((audit) =>
    isRecordOf(MANCALA_KIND, record)
      ? checkMancala(audit, { ...said, record }, solver)
      : check2048(audit, { ...said, record: record as Record2048 }),
  );
}

const objections = ({ falsehoods }: Audit): string => falsehoods.map(({ why }) => why).join('; ');

function withRemark(transcript: Transcript, at: number, change: Partial<Remark>): Transcript {
  const { remarks } = transcript;
  return { ...transcript, remarks: remarks.with(at, { ...remarks[at]!, ...change }) };
}

/** The text with one number raised by 1, for each that is not a risk. */
function miscounts(text: string): string[] {
  return [...text.matchAll(/(?<!about 1 in [\d,]*|about )\b\d+(?![\d%])/g)].map(
    ({ 0: digits, index }) =>
      `${text.slice(0, index)}${Number(digits) + 1}${text.slice(index + digits.length)}`,
  );
}

/** The miscounts in a remark and its captions that the checker lets pass. */
function missedMiscounts(transcript: Transcript, at: number): string[] {
  const { text, slides } = transcript.remarks[at]!;
  const isMissed = (change: Partial<Remark>): boolean =>
    auditOf(withRemark(transcript, at, change)).falsehoods.length === 0;
  const inCaptions = slides.flatMap((slide, step) =>
    miscounts(slide.at > 0 ? slide.caption : '').filter((caption) =>
      isMissed({ slides: slides.with(step, { ...slide, caption }) }),
    ),
  );
  return [...miscounts(text).filter((wrong) => isMissed({ text: wrong })), ...inCaptions];
}

describe('Mancala', async () => {
  const start = '5 0 0 1 0 2 18 / 0 0 0 3 0 1 18 s';
  const steal = await transcribe(mancalaRecord({}, '46465', start), engines);

  test('all is true of a game at each level', async () => {
    const audit = new Audit();
    for (const level of LEVELS) {
      const record = mancalaGameOf({ rules: {}, stones: 22 }, level, 'sample');
      checkMancala(audit, await transcribe(record, engines), solver);
    }
    expect(audit.falsehoods).toEqual([]);
    expect(audit.reasoned).toBeGreaterThan(0);
  });

  test('any number that is off by one is caught', () => {
    expect(auditOf(steal)).toMatchObject({ falsehoods: [], keyMistakes: 1, reasoned: 1 });
    expect(missedMiscounts(steal, 0)).toEqual([]);
  });

  test.each([
    ['Pit 4 allowed a steal of 6 stones a turn later; pit 1 wins by 4.', 'has no steal'],
    ['Pit 4 missed a steal of 6 stones; pit 1 wins by 4.', 'has no steal'],
    ['Pit 4 gave up 8 stones of lead; pit 1 wins by 4.', 'the loss is 10'],
    ['Pit 4 was best, and loses by 6.', 'the best value is 4'],
    ['Pit 4 was the only move.', 'the number of moves is 3'],
    ['This turned a win into a draw.', 'a win into a loss'],
    ['Pit 4 lacked ambition; pit 1 wins by 4.', 'not recognised'],
  ])('"%s" is caught, and is no reason', (text, objection) => {
    const audit = auditOf(withRemark(steal, 0, { text }));
    expect(objections(audit)).toContain(objection);
    expect(audit.reasoned).toBe(0);
  });

  function lineOf(pits: string): Sowing[] {
    let after = unwrap(parsePosition(start));
    return [...pits].map((pit) => {
      const sowing = sowingOf(solver, after, Number(pit));
      ({ after } = sowing);
      return sowing;
    });
  }

  test.each([
    ['let the opponent store 6 more stones in reply', ''],
    ['let the opponent store 9 more stones in reply', 'stored is 6'],
    ['missed storing 2 more stones this turn', 'stored is 0'],
    ['missed an ending that gains the last 8 stones', ''],
    ['allowed an ending in which the opponent gets the last 3 stones', 'no such ending'],
    ['missed a bonus turn, and 1 stone sown into the store', 'bonus turns is 0'],
    ['gave the opponent a run of 3 bonus turns, and 3 stones sown into the store', 'as many'],
  ])('the reason "%s" is held against both lines', (reason, objection) => {
    const lines = { played: lineOf('46465'), better: lineOf('1646556') };
    const evidence = { mover: 'south', lines, marked: [] } as const;
    const found = objections(audited((audit) => audit.read(reason, REASONS, evidence)));
    expect(found).toMatch(objection || /^$/);
  });

  test('a line that is illegal, or that gives up its value, is caught', () => {
    const { slides } = steal.remarks[0]!;
    const withReply = (pit: number): string => {
      const state = pit === 1 ? undefined : lineOf(`4${pit}`)[1]!.after;
      const reply = slides[2]!;
      const planted = {
        ...reply,
        caption: `Bo sows 3 from pit ${pit}.`,
        frame: { ...reply.frame, state },
      };
      return objections(auditOf(withRemark(steal, 0, { slides: slides.with(2, planted) })));
    };
    expect(withReply(1)).toContain('pit 1 cannot be played');
    expect(withReply(4)).toContain('the value after move 2');
  });
});

describe('2048', async () => {
  const games = [
    await transcribe(game2048Of(3, cornerPlayer, 'sample'), engines),
    await transcribe(game2048Of(4, cornerPlayer, 'sample'), engines),
  ];
  const gridOf = (rows: string) => unwrap(parseRows(rows.split(' / ')));

  test('all is true of a game of each size', () => {
    for (const audit of games.map(auditOf)) {
      expect(audit.falsehoods).toEqual([]);
      expect(audit.reasoned).toBeGreaterThan(0);
    }
  });

  test('any number that is off by one is caught, and so is a line with a move left out', () => {
    const game = games[0]!;
    const at = game.remarks.findLastIndex(({ isKey }) => isKey);
    const missed = missedMiscounts(game, at);
    // A chance of the end may stay the same for one move more.
    expect(missed.filter((text) => !text.includes('however well played'))).toEqual([]);
    const slides = game.remarks[at]!.slides.filter((slide) => slide.at !== 1);
    expect(objections(auditOf(withRemark(game, at, { slides })))).toContain('does not follow');
  });

  const CORNER = '64 32 0 / 0 0 0 / 0 4 0';
  const PAIRS = '8 8 0 / 0 0 2 / 0 4 0';
  const APART = '8 0 0 / 0 8 2 / 0 4 0';
  const TRAP = '16 2 0 / 0 0 32 / 0 0 4';
  const TIGHT = '2 4 8 / 16 32 64 / 0 2 8';

  test.each<[string, Direction, Direction, number[], string, string]>([
    ['64 0 0 / 0 0 0 / 4 0 0', 'down', 'right', [0], 'pulled the 64 out of its corner', ''],
    [CORNER, 'down', 'left', [0], 'pulled the 64 out of its corner', 'in a corner after'],
    [CORNER, 'right', 'left', [0], 'pulled the 32 out of its corner', 'no marked cell'],
    [CORNER, 'right', 'left', [1], 'pulled the 32 out of its corner', 'was not in a corner'],
    [CORNER, 'left', 'right', [1], 'missed the chance to put the 32 in a corner', ''],
    [CORNER, 'left', 'down', [1], 'missed the chance to put the 32 in a corner', 'no corner'],
    [CORNER, 'down', 'left', [0, 1], 'parted the 32 from the 64 next to it', ''],
    [CORNER, 'right', 'left', [0, 1], 'parted the 32 from the 64 next to it', 'still next'],
    [CORNER, 'down', 'left', [1], 'slid the 32 out of its place', ''],
    [CORNER, 'up', 'left', [1], 'slid the 32 out of its place', 'did not move'],
    [PAIRS, 'down', 'left', [0, 1], 'missed merging two 8s into 16', ''],
    [PAIRS, 'right', 'left', [0, 1], 'missed merging two 8s into 16', 'merged one'],
    [APART, 'down', 'up', [0, 4], 'ended with two 8s apart that could be side by side', ''],
    [PAIRS, 'up', 'down', [0, 1], 'ended with two 8s apart that could be side by side', 'are side'],
    [TRAP, 'up', 'left', [1], 'trapped the 2 between the 16 and the 32', ''],
    [TRAP, 'down', 'left', [1], 'trapped the 2 between the 16 and the 32', 'no marked 2'],
    [
      '16 2 32 / 0 0 0 / 4 0 0',
      'up',
      'down',
      [1],
      'trapped the 2 between the 16 and the 32',
      'before',
    ],
    [
      TIGHT,
      'left',
      'down',
      [],
      'sent the next tile to row 3, column 3, where it ends the game',
      '',
    ],
    [
      TIGHT,
      'down',
      'left',
      [],
      'headed for a dead end: sure to be stuck within 1 move, however well played',
      'the chance',
    ],
    [
      TIGHT,
      'left',
      'down',
      [],
      'sent the next tile to row 3, column 3, with a 90% chance of ending the game',
      'is 100.00%',
    ],
    [TIGHT, 'left', 'down', [], 'raised your risk from 95% to 99%', '100.0% of games end'],
    [TIGHT, 'left', 'down', [], 'was unwise', 'not recognised'],
  ])('%s, %s against %s, cells %j: %s', (rows, played, better, places, fault, objection) => {
    const grid = gridOf(rows);
    const reviewed = { grid, played, better, marked: places.map((place) => tilesOf(grid)[place]!) };
    const audit = audited((each) => each.read(`Tilting ${played} ${fault}.`, ON_ERROR, reviewed));
    expect(objections(audit)).toMatch(objection || /^$/);
  });

  test('a likely tile is not bad luck', () => {
    const objectionTo = (value: number): string => {
      const spawn = { at: { row: 2, col: 2 }, value };
      const move = { grid: gridOf('2 4 8 / 16 32 64 / 0 8 2'), direction: 'left', spawn } as const;
      const story = { moves: [move], remarks: [], end: { grid: move.grid, score: 0 }, at: 1 };
      const lead = `The new ${value} in row 3, column 3 was bad luck: most tiles would have done far less harm.`;
      return objections(audited((audit) => audit.read(lead, LEADS, story)));
    };
    expect(objectionTo(4)).toBe('');
    expect(objectionTo(2)).toContain('had a chance of 1.00');
  });
});

test('a risk of "<1%" is true of a dead end under 1%, and false of a likelier one', () => {
  const roomy = unwrap(parseGrid('4 1024 4 8\n32 128 32 2\n8 8 4 8\n0 2 0 2'));
  expect(() => checkRisk(roomy, 'down', '<1%')).not.toThrow();
  const crowded = unwrap(parseGrid('2 4 8 16\n32 64 128 256\n2 8 16 32\n0 512 1024 8'));
  expect(() => checkRisk(crowded, 'left', '<1%')).toThrow('of games end within 4 more moves');
});
