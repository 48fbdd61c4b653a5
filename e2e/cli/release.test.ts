// The first promise: what release 1.0.0 offered to programs is still there. Never shorten a list.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { expect, expectTypeOf, onTestFinished, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { createProgram } from '../../src/cli/program.js';
import { unwrap } from '../../src/core/result.js';
import * as tiles from '../../src/library/2048.js';
import * as mancala from '../../src/library/mancala.js';
import * as oware from '../../src/library/oware.js';
import { startServer } from '../../src/server/local/server.js';
import { ROUTES } from '../../src/web/app/routes.js';
import { dailyMoves } from '../../testing/daily.js';
import { TestHost } from '../../testing/host.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';

const LEVELS = 'beginner|rowdy|hasty|hungry|wary|thrifty|casual|artful|strong|expert|perfect';
const OWARE_LEVELS = LEVELS.replace('perfect', 'master');
const HOUSE_RULES =
  '--stones= --mode=capture|avalanche --empty-capture --leftovers=owner|emptier|nobody';

/** `#1` is the first argument. `=` marks a flag with a value, and comes before any choices. */
const COMMANDS = {
  tiltsow: '-V --version',
  'tiltsow serve': '--port= --no-open',
  'tiltsow play': `#1=mancala|2048|oware --plain --new --name= --seed= --size= --level=${LEVELS}|master --computer-starts --pie --random-board --opponent= ${HOUSE_RULES}`,
  'tiltsow scores': '--game=mancala|2048 --json --variant= --unassisted',
  'tiltsow scores delete':
    '#1 --game=mancala|2048 --json --variant= --unassisted --highest --lowest',
  'tiltsow scores export': '#1 --game=mancala|2048 --json --variant= --unassisted',
  'tiltsow scores import': '#1 --game=mancala|2048 --json --variant= --dates=day-first|month-first',
  'tiltsow daily': '--date= --plain --json',
  'tiltsow host': '--port= --listen= --database= --redis= --origin= --trust-proxy --no-rate-limit',
  'tiltsow host players': '#1 --database= --limit= --json',
  'tiltsow host scores': '#1 --database= --limit= --json',
  'tiltsow host remove': '--database= --player= --name= --score= --json',
  'tiltsow host allow': '#1 --database= --json',
  'tiltsow host backup': '#1 --database= --json',
  'tiltsow join': '#1 --name= --watch --plain',
  'tiltsow stats': '--game=mancala|2048 --variant= --name= --assisted --json',
  'tiltsow 2048': '',
  'tiltsow 2048 lab': '--seed=',
  'tiltsow 2048 apply': '#1 #2 --move= --seed= --json',
  'tiltsow 2048 check': '#1 --watch --json',
  'tiltsow 2048 hint': '#1 --lines --depth= --time= --weights= --json',
  'tiltsow 2048 autoplay':
    '--games= --seed= --size= --depth= --time= --max-moves= --jobs= --weights= --json',
  'tiltsow 2048 train': '--out= --minutes= --moves= --seed= --jobs= --json',
  'tiltsow 2048 export': '#1 #2 --json',
  'tiltsow mancala': '',
  'tiltsow mancala move': `#1 --level=${LEVELS} --seed= ${HOUSE_RULES} --json`,
  'tiltsow mancala solve': `#1 --best --time= --no-book --jobs= ${HOUSE_RULES} --json`,
  'tiltsow mancala match': `#1 #2 --games= --seed= --time= --records= ${HOUSE_RULES} --json`,
  'tiltsow oware move': `#1 --level=${OWARE_LEVELS} --seed= --time= --json`,
  'tiltsow oware analyse': '#1 --time= --json',
  'tiltsow oware match': '#1 #2 --games= --seed= --time= --records= --json',
  'tiltsow review': `#1 --all ${HOUSE_RULES} --json`,
};

function offersOf(command: Command): string[] {
  const withChoices = (name: string, choices: readonly string[] = []): string[] => [
    name,
    ...choices.map((choice) => `${name.replace('=', '')}=${choice}`),
  ];
  return [
    ...command.registeredArguments.flatMap(({ argChoices }, index) =>
      withChoices(`#${index + 1}`, argChoices),
    ),
    ...command.options.flatMap(({ short = '', long, required, argChoices }) => [
      short,
      ...withChoices(`${long}${required ? '=' : ''}`, argChoices),
    ]),
  ];
}

function expectAll(present: readonly string[], wanted: string): void {
  expect(wanted.split(/\s+/).filter((name) => name && !present.includes(name))).toEqual([]);
}

async function commandAt(words: string): Promise<Command | undefined> {
  const args = words.split(' ').slice(1);
  let command: Command | undefined = await createProgram('', args);
  for (const word of args) {
    command = command?.commands.find((other) => [other.name(), ...other.aliases()].includes(word));
  }
  return command;
}

test.each(Object.entries(COMMANDS))('%s keeps its arguments and flags', async (words, offers) => {
  const command = await commandAt(words);
  expect(command).toBeDefined();
  const oneByOne = offers.replace(/(\S+=)(\S+)/g, (_, flag: string, choices: string) =>
    choices.replace(/([^|]+)\|?/g, `${flag}$1 `),
  );
  expectAll(offersOf(command!), oneByOne);
});

test('the host keeps its variables, and both servers their ports', async () => {
  const option = async (words: string, flag: string) =>
    (await commandAt(words))!.options.find(({ long }) => long === flag);
  expect(await option('tiltsow serve', '--port')).toMatchObject({ defaultValue: 2048 });
  expect(await option('tiltsow host', '--port')).toMatchObject({
    defaultValue: 8048,
    envVar: 'PORT',
  });
  expect(await option('tiltsow host', '--database')).toMatchObject({ envVar: 'DATABASE_URL' });
  expect(await option('tiltsow host', '--redis')).toMatchObject({ envVar: 'REDIS_URL' });
});

test('the package keeps its command and its entry points', () => {
  expect(manifest.bin.tiltsow).toBe('bin/tiltsow.js');
  expectAll(Object.keys(manifest.exports), './2048 ./mancala ./oware ./package.json');
});

test('the app keeps its routes', () => {
  expectAll(
    Object.keys(ROUTES),
    `/ /goodbye /scores /coach /review /2048 /2048/learn /2048/scores /2048/lab /2048/analysis
     /mancala /mancala/learn /mancala/scores /mancala/analysis /mancala/puzzles
     /stats /daily /friends /play/:id /turn /challenge /coach/habits /coach/practice
     /2048/course /2048/drills /2048/puzzles /mancala/course /mancala/ladder`,
  );
});

test('the server keeps its routes', async () => {
  vi.stubEnv('TILTSOW_HOME', temporaryFolder());
  const app = temporaryFolder();
  writeFileSync(join(app, 'index.html'), 'The app');
  const server = await startServer(app, 0);
  onTestFinished(async () => {
    await server.close();
  });
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"format":1,"changes":[]}',
  };
  const origin = `http://127.0.0.1:${server.port}`;
  expect(await (await fetch(origin)).text()).toBe('The app');
  for (const request of [{ method: 'GET' }, { method: 'HEAD' }, post]) {
    const { status, headers } = await fetch(`${origin}/api/scores`, request);
    expect([status, headers.has('tiltsow-scores')], request.method).toEqual([200, true]);
  }
});

test('the host keeps its routes, and the fields of their answers', async () => {
  const host = await TestHost.start();
  const [ada, ben] = [await host.caller().named('Ada'), await host.caller().named('Ben')];
  const expectFields = async (fields: string, path: string, body?: object) => {
    const answer = await ada.ok(path, body);
    expectAll(Object.keys(answer), fields);
    return answer;
  };
  expectAll(Object.keys(ada.identity!), 'id name token');
  await expectFields('id name', '/players/me', { name: 'Ada L.' });
  await expectFields('games', '/players/me/games');
  await expectFields('database push', '/health');
  await expectFields('addresses', '/host');
  await expectFields('waiting playing', '/lobby');
  const { id, code } = await expectFields('id code', '/games', { game: '2048' });
  await expectFields('id', `/codes/${code}`);
  await ben.ok(`/games/${id}/join`, {});
  await expectFields('id', `/games/${id}/start`, {});
  await expectFields('id game status seats', `/games/${id}`);
  await expectFields('game moves', `/games/${id}/runs/0`);
  const today = new Date(host.wall).toISOString().slice(0, 10);
  await expectFields('score rank', `/daily/${today}/scores`, { moves: dailyMoves(today, 4) });
  await expectFields('seed entries top', `/daily/${today}`);
});

// A name that is added here is kept for good.
test('the libraries export these, and nothing by accident', () => {
  expect(Object.keys(tiles).sort().join(' ')).toBe(
    'Board BoardSpot DIRECTIONS createEngine engineWeightsUrl formatRecord isGameOver newGame parseGrid parseRecord randomFrom reviewRecord seededRandom tilt',
  );
  expect(Object.keys(mancala).sort().join(' ')).toBe(
    'DEFAULT_RULES LEVELS createEngine engineBookUrl formatPosition formatRecord legalPits parsePosition parseRecord reviewRecord sow startPosition',
  );
  expect(Object.keys(oware).sort().join(' ')).toBe(
    'LEVELS createEngine engineWeightsUrl formatPosition formatRecord legalPits parsePosition parseRecord reviewRecord sow startPosition',
  );
});

test.each<[string, object, string]>([
  [
    'Board',
    new tiles.Board(),
    `updateOpenSpaces getOpenSpaces addRandomTile swipeLeft mergeLeft transpose flipRows rotateBoard
     makeMove isGameLost showScore print printOpenSpaces getBoard`,
  ],
  ['BoardSpot', new tiles.BoardSpot(0, 0), 'getRow getCol setRow setCol'],
  ['a game', tiles.newGame({ seed: 1 }), 'grid score moves events won over move undo redo'],
  ['a random source', tiles.seededRandom(1), 'nextInt nextDouble'],
  ['the 2048 engine', unwrap(tiles.createEngine()), 'advise'],
  ['the Mancala engine', unwrap(mancala.createEngine()), 'solve move'],
  ['the Oware engine', unwrap(oware.createEngine()), 'analyse move'],
])('%s keeps its members', (_, object, members) => {
  expect(members.split(/\s+/).filter((member) => !(member in object))).toEqual([]);
});

// Types are gone at run time: it is `npm run types` that fails when one of these goes.
test('the libraries keep their types', () => {
  expectTypeOf<tiles.Advice>().toExtend<{ best: unknown; moves: object; source: string }>();
  expectTypeOf<{ depth: number } | { timeMs: number }>().toExtend<tiles.Budget>();
  expectTypeOf<tiles.Cell>().toExtend<{ row: number; col: number }>();
  expectTypeOf<tiles.Direction>().toEqualTypeOf<'left' | 'right' | 'up' | 'down'>();
  expectTypeOf<tiles.Draw>().toExtend<{ value: number; next: tiles.RandomSource }>();
  expectTypeOf<tiles.Engine>().toHaveProperty('advise');
  expectTypeOf<{ weights: Uint8Array; now: () => number }>().toExtend<tiles.EngineOptions>();
  expectTypeOf<tiles.Game2048['events']>().toExtend<readonly tiles.Event2048[]>();
  expectTypeOf<{ seed: string; size: number }>().toExtend<tiles.GameOptions>();
  expectTypeOf<number[][]>().toExtend<tiles.Grid>();
  expectTypeOf<string | number | bigint>().toExtend<tiles.Seed>();
  expectTypeOf<{ seed: 1; size: 3; moves: string }>().toExtend<tiles.GameToRecord>();
  expectTypeOf<tiles.RecordedGame>().toExtend<{ moves: string; grid: tiles.Grid; score: number }>();
  expectTypeOf<tiles.Review['moves'][number]>().toExtend<{ best: tiles.Direction; loss: number }>();
  expectTypeOf<tiles.Result<1>>().toEqualTypeOf<mancala.Result<1>>();

  expectTypeOf<mancala.Analysis>().toExtend<{ value: number; best: number; proven: boolean }>();
  expectTypeOf<mancala.ChosenMove>().toExtend<{ pit: number }>();
  expectTypeOf<mancala.Engine>().toHaveProperty('solve');
  expectTypeOf<{ book: string; rules: mancala.Rules }>().toExtend<mancala.EngineOptions>();
  expectTypeOf<'beginner' | 'casual' | 'strong' | 'expert' | 'perfect'>().toExtend<mancala.Level>();
  expectTypeOf<{ type: 'bonus'; side: mancala.Side }>().toExtend<mancala.MancalaEvent>();
  expectTypeOf<{ holes: number[]; turn: 'south' | 'north' }>().toExtend<mancala.Position>();
  expectTypeOf<mancala.RecordedGame>().toExtend<mancala.GameToRecord & { rules: mancala.Rules }>();
  expectTypeOf<mancala.Review['moves'][number]>().toExtend<{ best: number; loss: number }>();
  expectTypeOf<{ bestOnly: true; timeMs: number }>().toExtend<mancala.SolveOptions>();

  expectTypeOf<oware.Analysis>().toExtend<{ best: number; pits: object; source: string }>();
  expectTypeOf<oware.Engine>().toHaveProperty('analyse');
  expectTypeOf<{ weights: Uint8Array; now: () => number }>().toExtend<oware.EngineOptions>();
  expectTypeOf<'beginner' | 'casual' | 'master'>().toExtend<oware.Level>();
  expectTypeOf<{ type: 'fed'; side: oware.Side }>().toExtend<oware.OwareEvent>();
  expectTypeOf<oware.Position>().toEqualTypeOf<mancala.Position>();
  expectTypeOf<oware.RecordedGame>().toExtend<
    oware.GameToRecord & { over: boolean; scores: readonly number[] }
  >();
  expectTypeOf<oware.Result<1>>().toEqualTypeOf<mancala.Result<1>>();
  expectTypeOf<oware.Review['moves'][number]>().toExtend<{ best: number; loss: number }>();
  expectTypeOf<{ timeMs: number }>().toExtend<oware.SearchOptions>();
});
