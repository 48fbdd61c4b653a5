// Running a 2048 game: undo, the win, its score entry, the engine, and every kind of trouble with saving.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MemoryWorld } from '../../../../testing/memory-ports.js';
import { gridOf, save2048 } from '../../../../testing/saves.js';
import { unwrap } from '../../../core/result.js';
import { createAdvisor } from '../engine/advisor.js';
import type { Advice } from '../engine/service.js';
import type { Grid } from '../rules/grid.js';
import { DIRECTIONS } from '../rules/tilt.js';
import { gameIdOf } from '../../../scores/entry.js';
import { describeEnding2048, whyNotRecorded } from './narration.js';
import { SAVE_2048 } from './save.js';
import { CONTEST_TERMS, Session2048 } from './session.js';

const NEARLY_WON = '1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0';
const NEARLY_OVER = '2 2 8 16 / 8 32 64 128 / 4 16 32 64 / 2 4 8 16';
const advisor = createAdvisor();
const engine = { advise: async (grid: Grid) => advisor.advise(grid, { depth: 1 }) };

function open(grid?: string) {
  const world = new MemoryWorld(save2048(grid ? { start: { grid: gridOf(grid) } } : {}));
  return { world, session: new Session2048(world.ports(SAVE_2048)) };
}

function mashKeys(session: Session2048) {
  for (let press = 0; session.phase === 'playing'; press++) session.move(DIRECTIONS[press % 4]!);
  for (const direction of DIRECTIONS) session.move(direction);
}

describe('moves', () => {
  test('a tilt that moves nothing leaves the grid, the score and the history', () => {
    const { session } = open('8 4 4 2 / 0 2 2 0 / 0 0 0 0 / 0 0 0 0');
    const { game } = session;
    expect(session.move('up').ok).toBe(false);
    expect(session.game).toBe(game);
  });

  test('undo returns the points and cannot re-roll the spawn; a new move ends redo', () => {
    const { session } = open();
    session.move('up');
    const { state } = session.game.timeline;
    session.undo();
    expect(session.game).toMatchObject({ assisted: true, timeline: { state: { score: 0 } } });
    session.move('up');
    expect(session.game.timeline.state).toEqual(state);
    session.undo();
    session.move('left');
    expect(session.redo()).toBe(false);
  });

  test('a reload keeps the game, and what can be redone', () => {
    const { world, session } = open();
    for (const direction of DIRECTIONS) session.move(direction);
    const { state } = session.game.timeline;
    session.undo();
    const reloaded = new Session2048(world.ports(SAVE_2048));
    reloaded.redo();
    expect(reloaded.game.timeline.state).toEqual(state);
  });

  test('a game that outgrows a record goes on from a snapshot', () => {
    const state = { grid: gridOf('0 2 / 0 0'), score: 7, random: 1 };
    const record = { rules: { size: 2 }, moves: 'L'.repeat(1_000_000) };
    const world = new MemoryWorld(save2048(record, { snapshots: [{ at: 1_000_000, state }] }));
    new Session2048(world.ports(SAVE_2048)).move('left');
    expect(JSON.parse(world.saved!).record).toMatchObject({ start: state, moves: 'L' });
  });
});

describe('the win and the score', () => {
  test('the win is announced once, also after a reload', () => {
    const { world, session } = open(NEARLY_WON);
    session.move('left');
    expect(new Session2048(world.ports(SAVE_2048)).phase).toBe('won');
    session.keepGoing();
    expect(new Session2048(world.ports(SAVE_2048)).phase).toBe('playing');
  });

  test('winning, going on and finishing makes one entry, with the final score', async () => {
    const { world, session } = open(NEARLY_WON);
    session.move('left');
    session.keepGoing();
    mashKeys(session);
    session.recordScore(' Bo ');
    await session.delivered();
    const { score } = session.game.timeline.state;
    expect(score).toBeGreaterThan(2048);
    expect([...world.scores.values()]).toMatchObject([{ name: 'Bo', score, assisted: false }]);
    expect([...world.games.keys()]).toEqual([...world.scores.values()].map(gameIdOf));
  });

  test('a win on the last move says both, and is recorded', async () => {
    const { world, session } = open('1024 1024 8 16 / 4 32 64 128 / 8 16 32 64 / 2 4 8 16');
    session.move('left');
    await session.delivered();
    expect(describeEnding2048(session.game)?.title).toBe('You win! Game over');
    expect([...world.scores.values()]).toMatchObject([{ score: 2048 }]);
  });

  test('stopping at the win records the game', async () => {
    const { world, session } = open(NEARLY_WON);
    session.move('left');
    session.stop();
    await session.delivered();
    expect([session.move('right').ok, world.scores.size]).toEqual([false, 1]);
  });

  test('undoing an ending never lowers its entry, and never adds a second', async () => {
    const { world, session } = open(NEARLY_OVER);
    session.move('left');
    session.undo();
    session.recordScore('Ada');
    await session.delivered();
    expect([...world.scores.values()]).toMatchObject([{ score: 4, assisted: false }]);
  });

  test('a better ending after undo is added, and the clean score stays', async () => {
    const { world, session } = open(NEARLY_WON);
    session.move('left');
    session.stop();
    session.undo();
    session.redo();
    session.keepGoing();
    mashKeys(session);
    await session.delivered();
    expect([...world.scores.values()]).toMatchObject([
      { score: 2048, assisted: false },
      { score: session.game.timeline.state.score, assisted: true },
    ]);
    expect([...world.games.values()].map(({ assisted }) => assisted)).toEqual([false, true]);
  });

  test.each([
    ['Undo and Redo', (session: Session2048) => session.undo() && session.redo()],
    ['Undo and the same move', (session: Session2048) => session.undo() && session.move('left')],
    ['help after the end', (session: Session2048) => session.markAssisted()],
  ])('%s leave one game, as clean as it was played', async (_, act) => {
    for (const isOlderSave of [false, true]) {
      const { world, session: first } = open(NEARLY_OVER);
      first.move('left');
      await first.delivered();
      if (isOlderSave)
        world.saved = JSON.stringify({
          ...JSON.parse(world.saved!),
          format: 1,
          endings: undefined,
        });
      const session = new Session2048(world.ports(SAVE_2048));
      act(session);
      session.recordScore('Bo');
      await session.delivered();
      expect([...world.scores.values()]).toMatchObject([{ name: 'Bo', assisted: false }]);
      expect([...world.games.values()]).toMatchObject([
        { id: session.game.keptId, assisted: false, players: [{ name: 'Bo' }] },
      ]);
    }
  });

  test('however endings are undone and met again, each is kept once, and the first stays clean', async () => {
    const rounds = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 2, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(rounds, async (all) => {
        const { world, session } = open('2 2 / 0 0');
        const endings = new Set<string>();
        for (const [first, back] of all) {
          for (let press = first; session.phase === 'playing'; press++)
            session.move(DIRECTIONS[press % 4]!);
          endings.add(session.game.timeline.moves);
          for (let count = 0; count <= back; count++) session.undo();
        }
        await session.delivered();
        expect([...world.games.values()].map((game) => [game.record.moves, game.assisted])).toEqual(
          [...endings].map((moves, index) => [moves, index > 0]),
        );
      }),
      { numRuns: 40 },
    );
  });

  test.each(['ended-1', '2'])('the stored save %s knows its endings', async (name) => {
    const world = new MemoryWorld(
      readFileSync(`e2e/fixtures/browser-save-2048-${name}.json`, 'utf8'),
    );
    const session = new Session2048(world.ports(SAVE_2048));
    session.redo();
    await session.delivered();
    expect([...world.games.values()]).toMatchObject([
      { id: gameIdOf(session.game.entry!), assisted: false },
    ]);
  });

  test('a save that is brought back ends a second time, beside the first', async () => {
    const { world, session } = open(NEARLY_OVER);
    const backup = world.saved;
    session.move('left');
    session.recordScore('Bo');
    await session.delivered();
    world.saved = backup;
    session.move('left');
    await session.delivered();
    expect([...world.scores.values()].map(({ name }) => name)).toEqual(['Bo', 'Ada']);
    expect(world.games.size).toBe(2);
  });

  test('each renaming is dated after the one before, even when the clock stands still', () => {
    const { session } = open(NEARLY_OVER);
    session.move('left');
    const dates = ['Ada', 'Bo', 'Ada'].map((name) => unwrap(session.recordScore(name)).date);
    expect(dates).toEqual([...new Set(dates)].sort());
  });

  test('a score counts as stored only once the scores have taken it', async () => {
    const { world, session } = open(NEARLY_OVER);
    world.areScoresAway = true;
    session.move('left');
    await session.delivered();
    expect([session.standing.kind, session.areScoresStored]).toEqual(['recorded', false]);
    world.areScoresAway = false;
    session.recordScore('Bo');
    await session.delivered();
    expect(session.areScoresStored).toBe(true);
  });

  test('an ending that the computer played is unranked, though an earlier one was recorded', async () => {
    const { session } = open(NEARLY_OVER);
    session.move('left');
    session.undo();
    expect(whyNotRecorded(session.standing)).toContain('in the high scores with 4 already');
    await session.autoplay(engine, async () => {});
    expect(session.standing).toEqual({ kind: 'unranked', cause: 'autoplay' });
    expect(session.recordScore('Bo')).toMatchObject({ error: { code: 'unranked' } });
  });

  test('a game from an edited position is kept but not ranked', async () => {
    const { world, session } = open();
    session.start({ grid: gridOf(NEARLY_OVER) });
    session.move('left');
    await session.delivered();
    expect([world.scores.size, world.games.size]).toEqual([0, 1]);
  });
});

describe('the engine', () => {
  test('a hint marks the game as assisted', async () => {
    const { session } = open();
    await session.askHint(engine);
    expect([session.hint?.source, session.game.assisted]).toEqual(['heuristic', true]);
  });

  test('a hint for a grid that has gone is dropped', async () => {
    const { session } = open();
    let answer!: (advice: Advice) => void;
    const asked = session.askHint({ advise: () => new Promise((resolve) => (answer = resolve)) });
    session.move('up');
    answer({ best: 'left', moves: {}, source: 'heuristic' });
    await asked;
    expect([session.hint, session.game.assisted]).toEqual([null, false]);
  });

  test('autoplay plays to the end, and its game is not ranked', async () => {
    const { world, session } = open();
    session.start({ size: 3 });
    await session.autoplay(engine, async () => {});
    await session.delivered();
    expect([session.phase, session.autoplaying, world.scores.size]).toEqual(['over', null, 0]);
  });
});

describe('saving', () => {
  test('an old window catches up before it moves', () => {
    const { world, session } = open();
    const other = new Session2048(world.ports(SAVE_2048));
    session.move('up');
    other.move('right');
    expect(JSON.parse(world.saved!).record.moves).toBe('UR');
  });

  test('a damaged save is set aside, with a message and a fresh game', () => {
    const cut = JSON.stringify(save2048({})).slice(0, 50);
    const world = new MemoryWorld(cut);
    const session = new Session2048(world.ports(SAVE_2048));
    expect(world.setAside).toEqual([cut]);
    expect(session.problem?.message).toContain('set aside');
    expect(session.phase).toBe('playing');
  });

  test.each([
    ['is from a newer version', '{"format":3}', false],
    ['cannot be set aside', '{"form', true],
  ])('a save that %s is never overwritten', (_, text, isDiskFull) => {
    const world = Object.assign(new MemoryWorld(text), { isDiskFull });
    const session = new Session2048(world.ports(SAVE_2048));
    world.isDiskFull = false;
    for (const direction of DIRECTIONS) session.move(direction);
    expect([world.saved, session.problem?.kind]).toEqual([text, 'unsaved']);
  });

  test('with storage full, play goes on and says so, and is saved once there is room', () => {
    const { world, session } = open();
    world.isDiskFull = true;
    session.move('up');
    expect(session.problem?.message).toBe('This game is not being saved. The disk is full.');
    world.isDiskFull = false;
    session.move('right');
    expect([session.problem, JSON.parse(world.saved!).record.moves]).toEqual([null, 'UR']);
  });

  test('a score that could not be handed over waits in the save, even past a new game', async () => {
    const { world, session } = open(NEARLY_OVER);
    world.areScoresAway = true;
    session.move('left');
    await session.delivered();
    session.start();
    world.areScoresAway = false;
    await new Session2048(world.ports(SAVE_2048)).delivered();
    expect(world.scores.size).toBe(1);
    world.scores.clear();
    await new Session2048(world.ports(SAVE_2048)).delivered();
    expect(world.scores.size).toBe(0);
  });
});

test('a contest has no undo or hint, goes on through the win, and ends at its limit', async () => {
  const world = new MemoryWorld();
  const start = { grid: gridOf('1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0') };
  const terms = { ...CONTEST_TERMS, moveLimit: 2 };
  const session = new Session2048(world.ports(SAVE_2048), start, terms);
  const engine = { advise: () => Promise.reject(new Error('No help is to be asked for.')) };
  unwrap(session.move('left'));
  await session.askHint(engine);
  await session.autoplay(engine, async () => {});
  expect([session.phase, session.undo(), session.game.assisted]).toEqual(['playing', false, false]);
  unwrap(session.move('down'));
  expect([session.phase, session.inProgress]).toEqual(['over', false]);
  expect(session.move('right')).toMatchObject({ error: { code: 'game-over' } });
});
