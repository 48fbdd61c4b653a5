// Oware through the command and the library.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../src/core/result.js';
import { readShippedWeights } from '../../src/games/oware/node/files.js';
import * as oware from '../../src/library/oware.js';
import { owareSave } from '../../testing/saves.js';
import { entry, scoresText } from '../../testing/scores.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';
import { jsonLines, tiltsow } from '../support/command.js';
import { hasPty, startInPty } from '../support/pty.js';
import { homeWith, savedMoves, scoresIn } from '../support/terminal-play.js';

/** Two seeds go round the board, and the twelfth move brings this position back. */
const CHASE = '0 0 0 0 0 1 22 / 0 0 0 0 0 1 24 s';
const ALL_BUT_LAST = '66112233445';
/** North's pit 5 now ends the game, and wins it. */
const BEFORE_REPEAT = `${CHASE} moves ${ALL_BUT_LAST}`;
/** South's pit 6 captures 3, and wins. */
const CAPTURE = '1 1 0 0 0 1 22 / 2 0 0 1 0 0 20 s';

describe('play', () => {
  test('the computer answers, hints, and the menu keeps its numbers', () => {
    const home = temporaryFolder();
    const { status, stdout } = tiltsow(['play', 'oware'], { home, input: '3\nhint\nmenu\n3\n' });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Pit \d looks best[^]*o\. Oware\. Continue[^]*> 3\nHigh scores/);
    expect(savedMoves(home, 'oware')).toMatch(/^3\d$/);
  });

  test('a script is warned of a repetition with the board, and its game is kept', () => {
    const home = homeWith({ oware: owareSave({ start: CHASE, moves: ALL_BUT_LAST }) });
    const { stdout } = tiltsow(['play', 'oware'], { home, input: '5\n' });
    expect(stdout).toMatch(/Pit 5: This move ends the game\.[^]*> 5\n[^]*Bo wins 25 to 23/);
  });

  test('a whole game for two reaches the scores and the statistics', () => {
    const moves: number[] = [];
    const played = () => unwrap(oware.parseRecord(oware.formatRecord({ moves })));
    while (!played().over) moves.push(oware.legalPits(played().positions.at(-1)!)[0]!);
    const home = temporaryFolder();
    tiltsow(['play', 'oware', '--name', 'Ada', '--opponent', 'Bo'], {
      home,
      input: moves.join('\n'),
    });
    const [south, north] = played().scores;
    const scores = Object.fromEntries(scoresIn(home).map(({ name, score }) => [name, score]));
    expect(scores).toEqual({ Ada: south, Bo: north });
    const { stdout } = tiltsow(['stats', '--game', 'oware', '--json'], { home });
    expect(jsonLines(stdout)).toMatchObject([{ game: 'oware', played: 1 }]);
  });

  test.skipIf(!hasPty)(
    'a person is asked before a repetition, and three full tables fit',
    async () => {
      const home = homeWith({ oware: owareSave({ start: CHASE, moves: ALL_BUT_LAST }) });
      const entries = Object.entries({ mancala: 'standard', 2048: '4x4', oware: 'abapa' }).flatMap(
        ([game, variant]) =>
          [1, 2, 3, 4, 5].map((score) => entry(game, 4 * score, { game, variant })),
      );
      writeFileSync(join(home, 'scores.txt'), scoresText(entries));
      const terminal = startInPty(['play'], { home });
      await terminal.sees('Continue: Ada 22, Bo 24');
      terminal.type('3');
      await terminal.sees(/Mancala .*5 entries[^]*2048 .*5 entries[^]*Oware .*5 entries/);
      terminal.type('mo5');
      await terminal.sees('Play it?');
      terminal.type('n');
      await terminal.sees('sow there');
      expect(savedMoves(home, 'oware')).toBe(ALL_BUT_LAST);
      terminal.type('5y');
      await terminal.sees('Bo wins 25 to 23');
    },
  );
});

test('move and analyse know the moves since the last capture, and go on after a bad line', () => {
  const fen = '1-1-0-0-0-1-2-0-0-1-0-0-22-20-S';
  const input = [CAPTURE, fen, `${BEFORE_REPEAT}5`, CHASE.replace('24', '2'), BEFORE_REPEAT].join(
    '\n',
  );
  const moved = tiltsow(['oware', 'move', '-', '--level', 'master', '--time', '0.01', '--json'], {
    input,
  });
  expect([moved.status, jsonLines(moved.stdout)]).toMatchObject([
    1,
    [
      { pit: 6 },
      { pit: 6 },
      { error: { code: 'game-over' } },
      { error: { code: 'wrong-seeds' } },
      { pit: 5 },
    ],
  ]);
  const { stdout } = tiltsow(['oware', 'analyse', BEFORE_REPEAT, '--time', '0.01', '--json']);
  expect(jsonLines(stdout)).toMatchObject([{ best: 5, pits: { 5: expect.closeTo(1, 1) } }]);
});

test('a bot is told the moves since the last capture, and the records replay', () => {
  const cwd = temporaryFolder();
  const library = new URL('../../dist/src/library/oware.js', import.meta.url);
  writeFileSync(
    join(cwd, 'bot.mjs'),
    `import { createInterface } from 'node:readline';
     import { legalPits, parsePosition } from '${library.href}';
     for await (const line of createInterface({ input: process.stdin })) {
       console.error(line);
       console.log(legalPits(parsePosition(line).value)[0]);
     }`,
  );
  const flags = '--games 2 --seed 1 --records games --json'.split(' ');
  const { stdout, stderr } = tiltsow(
    ['oware', 'match', `"${process.execPath}" bot.mjs`, 'casual', ...flags],
    { cwd },
  );
  expect(jsonLines(stdout).at(-1)).toMatchObject({ losses: 2, forfeits: [0, 0] });
  expect(stderr).toMatch(/^\[A\] 4 4 4 4 4 4 0 \/ 4 4 4 4 4 4 0 s moves \d\d$/m);
  const text = readFileSync(join(cwd, 'games', 'game-1.json'), 'utf8').trim();
  const game = unwrap(oware.parseRecord(text));
  expect(game.over).toBe(true);
  expect(JSON.parse(oware.formatRecord(game))).toEqual(JSON.parse(text));
});

test('a record, OGN, letters and the library give one review', async () => {
  const record = '{"format":1,"game":"oware","moves":"66"}';
  const expected = unwrap(await oware.reviewRecord(record, { weights: readShippedWeights() }));
  const ogn = '\ufeff[Variant "Oware Abapa"]\r\n\r\n1. F {best} f (1... a) *\r\n';
  for (const [file, input] of [
    ['-', record],
    ['-', ogn],
    ['Ff', ''],
  ] as const)
    expect(jsonLines(tiltsow(['review', file, '--json'], { input }).stdout)).toEqual([expected]);
});

test.each([
  ['play oware --level perfect', 'Oware has no level called perfect'],
  ['play mancala --level master', 'Mancala has no level called master'],
  ['play oware --pie', '--pie is for Mancala'],
  ['oware match master mastr', 'expert, master.'],
  ['review FfF', 'Move 3'],
  ['review Ba.ogn', 'no such file'],
])('"%s" fails with its cause', (line, cause) => {
  expect(tiltsow(line.split(' '))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

describe('the library', () => {
  test('a record knows repetition, and `sow` does not', () => {
    const parse = (moves: string) =>
      oware.parseRecord(JSON.stringify({ format: 1, game: 'oware', start: CHASE, moves }));
    expect(unwrap(parse(`${ALL_BUT_LAST}5`))).toMatchObject({ over: true, scores: [23, 25] });
    expect(parse(`${ALL_BUT_LAST}56`).ok).toBe(false);
    const { position } = unwrap(oware.sow(unwrap(oware.parsePosition(BEFORE_REPEAT)), 5));
    expect(oware.formatPosition(position)).toBe(CHASE);
  });

  test('without weights the engine counts the stores, for either side', () => {
    let time = 0;
    const engine = unwrap(oware.createEngine({ now: () => time++ }));
    const chanceOf = (turn: string) => {
      const { best, pits, source } = unwrap(
        engine.analyse(`4 4 4 4 4 4 8 / 4 4 4 4 0 0 0 ${turn}`, { timeMs: 3 }),
      );
      expect(source).toBe('heuristic');
      return pits[best]!;
    };
    expect(chanceOf('s')).toBeGreaterThan(0.8);
    expect(chanceOf('n')).toBeLessThan(0.2);
  });

  test('wrong arguments fail with a code', () => {
    const engine = unwrap(oware.createEngine());
    const start = oware.startPosition();
    const results = [
      engine.analyse(start, { timeMs: 5 }),
      engine.analyse(start, { timeMs: 0 }),
      engine.analyse({ ...start, holes: start.holes.map(() => 4) }),
      engine.analyse(null as never),
      engine.move(start, 'perfect' as never),
      engine.move(`${BEFORE_REPEAT}5`, 'master'),
      oware.createEngine({ weights: 'text' as never }),
      oware.parseRecord('{"format":1,"game":"mancala","moves":"3"}'),
    ];
    expect(results.map((result) => !result.ok && result.error.code).join(' ')).toBe(
      'no-clock bad-time wrong-seeds bad-position bad-level game-over bad-options other-game',
    );
  });
});
