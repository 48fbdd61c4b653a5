import fc from 'fast-check';
import { assert, describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { createDice, type Dice } from '../core/random.js';
import { unwrap } from '../core/result.js';
import { GAME_2048 } from '../games/2048/rules/game.js';
import { replay2048 } from '../games/2048/rules/record.js';
import { parsePosition } from '../games/mancala/rules/notation.js';
import { isOver, leaderOf, legalPits, SIDES } from '../games/mancala/rules/position.js';
import { replayMancala, type MancalaRecord } from '../games/mancala/rules/record.js';
import { playersOf, wasPlayed, type HostedGame } from './hosted.js';
import { IDLE_GAME_LIFE_MS, MAX_GREETINGS_A_GAME } from './limits.js';
import { isRace, OFFER_KINDS, seatOf, timeLeft, type MatchView } from './protocol.js';
import { formatCode, gameLink, parseCode, parseGameLink } from './links.js';
import { act, invite, playerLeft, rematchOf, reopenRematch, timeUp, viewOf } from './referee.js';
import { INVITATION_SCHEMA, type Action, type InvitationRequest } from './requests.js';
import { parseStoredGame, storedText } from './stored-game.js';
import { raceRecord } from '../games/2048/online/race.js';

const player = (name: string) => ({ id: name.toLowerCase(), name });

/** A game as a host runs it, with no database. Ada invites. */
class Table {
  now = 0;
  game: HostedGame;
  #drawn = 0;

  constructor(wanted: InvitationRequest) {
    this.game = invite('first', player('Ada'), v.parse(INVITATION_SCHEMA, wanted), this.#ports());
  }

  get view() {
    return viewOf(this.game) as MatchView;
  }

  /** The refusal's code, or `ok`. */
  do(name: string, action: Action, key?: string) {
    const after = act(this.game, player(name), action, this.#ports(), key);
    if (after.ok) this.game = after.value;
    return after.ok ? 'ok' : after.error.code;
  }

  play(name: string, ...pits: number[]) {
    for (const move of pits) {
      assert.equal(
        this.do(name, { type: 'moves', ply: this.view.record.moves.length, move }),
        'ok',
      );
    }
  }

  wait(milliseconds: number) {
    this.now += milliseconds;
    const { deadline } = this.game;
    if (deadline !== null && deadline <= this.now)
      this.game = timeUp(this.game, this.now) ?? this.game;
  }

  goOn(name = 'Ada') {
    this.game = rematchOf(this.game, player(name), this.#ports());
  }

  #ports() {
    return { now: this.now, newId: () => `fresh ${this.#drawn++}` };
  }
}

function mancala(wanted: object = {}) {
  const table = new Table({ game: 'mancala', ...wanted });
  table.do('Ben', { type: 'join' });
  return table;
}

function rematch(table: Table) {
  table.do('Ben', { type: 'resign' });
  for (const name of ['Ada', 'Ben']) expect(table.do(name, { type: 'rematch' })).toBe('ok');
  table.goOn();
  return table.view;
}

describe('the pie rule', () => {
  test('opens after the whole first turn, and exchanges seats and clocks but no move', () => {
    const table = mancala({ pie: true, clock: { seconds: 60 } });
    table.wait(5000);
    table.play('Ada', 3);
    expect([table.view.pie, table.do('Ben', { type: 'swap' })]).toEqual(['ahead', 'no-swap']);
    table.play('Ada', 6);
    expect([table.view.pie, table.do('Ada', { type: 'swap' })]).toEqual(['open', 'no-swap']);
    table.wait(1000);
    table.do('Ben', { type: 'swap' });
    expect(table.view).toMatchObject({
      pie: 'used',
      seats: ['Ben', 'Ada'],
      inviter: 1,
      turn: 1,
      record: { moves: '36' },
      clock: { left: [59_000, 55_000], deadline: 61_000 },
    });
    expect(table.do('Ada', { type: 'swap' })).toBe('no-swap');
    expect(table.do('Ada', { type: 'offer', kind: 'takeback' })).toBe('no-takeback');
    expect(table.do('Ada', { type: 'moves', ply: 1, move: 6 })).toBe('ok');
    expect(table.view.record.moves).toBe('36');
    expect(rematch(table)).toMatchObject({ seats: ['Ben', 'Ada'], pie: 'ahead' });
  });

  test('passes once the second player moves', () => {
    const table = mancala({ pie: true });
    table.play('Ada', 1);
    table.play('Ben', 3);
    expect([table.view.pie, table.do('Ben', { type: 'swap' })]).toEqual(['passed', 'no-swap']);
  });
});

describe('offers', () => {
  test("a take-back undoes the asker's last move and the reply, and a late copy stays undone", () => {
    const table = mancala();
    table.play('Ada', 3);
    const late: Action = { type: 'moves', ply: 1, move: 1 };
    table.do('Ada', late, 'key');
    table.play('Ben', 1);
    table.do('Ada', { type: 'offer', kind: 'takeback' }, 'other');
    expect(table.do('Ada', { type: 'accept', kind: 'takeback' })).toBe('no-offer');
    table.do('Ben', { type: 'accept', kind: 'takeback' });
    table.do('Ada', late, 'key');
    expect(table.view).toMatchObject({ record: { moves: '3' }, turn: 0, offer: null });
  });

  test('a draw stands through its maker’s move, lapses with the reply, and cannot nag', () => {
    const table = mancala();
    const draw: Action = { type: 'offer', kind: 'draw' };
    table.do('Ada', draw);
    table.play('Ada', 1);
    expect(table.view.offer).toEqual({ kind: 'draw', seat: 0 });
    table.play('Ben', 1);
    expect(table.do('Ben', { type: 'accept', kind: 'draw' })).toBe('no-offer');
    table.do('Ada', draw);
    table.do('Ben', { type: 'decline', kind: 'draw' });
    expect(table.do('Ada', draw)).toBe('offered-before');
    table.do('Ben', draw);
    table.do('Ada', { type: 'accept', kind: 'draw' });
    expect(table.view).toMatchObject({
      result: { winner: null, reason: 'agreement' },
      series: { draws: 1 },
    });
  });

  test.each(OFFER_KINDS)('with clocks, a %s lapses when its maker leaves', (kind) => {
    for (const clock of [{ seconds: 60 }, null]) {
      const table = mancala({ clock });
      table.play('Ada', 1);
      table.play('Ben', 1);
      if (kind === 'rematch') table.do('Ben', { type: 'resign' });
      table.do('Ada', { type: 'offer', kind });
      for (const other of ['ben', 'eve']) expect(playerLeft(table.game, other)).toBe(table.game);
      table.game = playerLeft(table.game, 'ada');
      expect(table.view.offer === null).toBe(clock !== null);
      expect(playerLeft(table.game, 'ada')).toBe(table.game);
      expect(table.do('Ada', { type: 'offer', kind })).toBe('ok');
    }
  });

  test('rematches alternate the start, keep the score, and keep a random board for two games', () => {
    const table = mancala({ randomStart: true });
    const games = [table.view, rematch(table), rematch(table)];
    expect(games.map(({ seats, series }) => [seats[0], series.wins])).toEqual([
      ['Ada', [0, 0]],
      ['Ben', [0, 1]],
      ['Ada', [2, 0]],
    ]);
    const [first, second, third] = games.map(({ record }) => record.start!);
    expect([first === second, second === third]).toEqual([true, false]);
    const { holes } = unwrap(parsePosition(third!));
    expect(holes.slice(0, 7)).toEqual(holes.slice(7));
    expect([holes.reduce((sum, count) => sum + count), holes.indexOf(0)]).toEqual([48, 6]);
  });
});

describe('calling off', () => {
  const abort: Action = { type: 'abort' };
  const cancelled = { status: 'over', result: { winner: null, reason: 'cancelled' } };

  test.each(['Ada', 'Ben'])(
    'is open to %s after a whole first turn, and counts for nobody',
    (name) => {
      const table = mancala({ clock: { seconds: 60 } });
      rematch(table);
      table.play('Ben', 3, 6);
      table.do('Ben', { type: 'offer', kind: 'draw' });
      expect([table.view.canAbort, table.do('Eve', abort)]).toEqual([true, 'no-seat']);
      expect([table.do(name, abort), table.do('Ada', abort)]).toEqual(['ok', 'ok']);
      expect(table.view).toMatchObject({
        ...cancelled,
        canAbort: false,
        offer: null,
        clock: { deadline: null },
        series: { wins: [0, 1], draws: 0 },
      });
      expect(table.do('Ada', { type: 'moves', ply: 2, move: 1 })).toBe('game-over');
    },
  );

  test.each<Action>([{ type: 'moves', ply: 1, move: 3 }, { type: 'swap' }])(
    'ends with the second player’s $type',
    (action) => {
      const table = mancala({ pie: true });
      table.play('Ada', 1);
      table.do('Ben', action);
      expect([table.view.canAbort, table.do('Ada', abort)]).toEqual([false, 'under-way']);
      table.do('Ada', { type: 'resign' });
      expect(table.do('Ada', abort)).toBe('game-over');
    },
  );

  test('a race: until two have moved, and among more than two only by its inviter', () => {
    const race = (movers: string[], capacity = 2) => {
      const table = new Table({ game: '2048', capacity });
      for (const name of ['Ben', 'Cy']) table.do(name, { type: 'join' });
      table.wait(5000);
      for (const name of movers)
        for (const moves of 'LR') table.do(name, { type: 'run', ply: 0, moves });
      return table;
    };
    expect(race(['Ada', 'Ben']).do('Ada', abort)).toBe('under-way');
    expect(race(['Ben']).do('Ben', abort)).toBe('ok');
    const three = race(['Ada'], 3);
    expect([three.do('Cy', abort), three.do('Ada', abort)]).toEqual(['not-inviter', 'ok']);
    expect(three.view).toMatchObject(cancelled);
  });

  test('a rematch frees the game before it for another', () => {
    const table = mancala();
    table.do('Ben', { type: 'resign' });
    for (const name of ['Ada', 'Ben']) table.do(name, { type: 'rematch' });
    const first = table.game;
    table.goOn();
    expect(reopenRematch(first, table.game)).toBe(first);
    table.do('Ada', abort);
    expect(reopenRematch(first, undefined).next).toBeNull();
    table.game = reopenRematch(first, table.game);
    for (const name of ['Ada', 'Ben']) expect(table.do(name, { type: 'rematch' })).toBe('ok');
    table.goOn();
    expect(table.view).toMatchObject({
      seats: ['Ben', 'Ada'],
      series: { number: 2, wins: [0, 1] },
    });
  });
});

describe('a take-back', () => {
  function takeBack(table: Table, asker: string, other: string) {
    expect(table.do(asker, { type: 'offer', kind: 'takeback' })).toBe('ok');
    const { replies } = table.view.offer!;
    table.wait(10_000);
    expect(table.do(other, { type: 'accept', kind: 'takeback' })).toBe('ok');
    return replies;
  }

  test('puts both clocks back, however many follow each other', () => {
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, waits) => {
        const dice = createDice(seed);
        const table = mancala({ clock: { seconds: 600, increment: 5, waits } });
        const shown = () => [0, 1].map((seat) => timeLeft(table.view, seat, table.now + 1000));
        const atPly = [shown()];
        for (let step = 0; step < 20 && table.view.status === 'playing'; step++) {
          const { turn, seats, canTakeBack, record } = table.view;
          const asker = dice.int(2);
          table.wait(dice.int(9000));
          if (canTakeBack[asker] && dice.int(3) === 0) {
            const replies = takeBack(table, seats[asker]!, seats[1 - asker]!);
            const ply = table.view.record.moves.length;
            expect([record.moves.length - ply - 1, shown()]).toEqual([replies, atPly[ply]]);
          } else {
            const pits = legalPits(unwrap(replayMancala(record as MancalaRecord)).state);
            table.play(seats[turn!]!, pits[dice.int(pits.length)]!);
            atPly[table.view.record.moves.length] = shown();
          }
        }
      }),
      { numRuns: 30 },
    );
  });

  test('undoes the increments of moves that were stored without their times', () => {
    const table = mancala({ clock: { seconds: 60, increment: 5 } });
    table.wait(2000);
    table.play('Ada', 1);
    const format1 = {
      ...table.game,
      series: { number: 1, wins: {}, draws: 0 },
      position: { turn: 'north' },
      swappedAt: null,
    };
    table.game = unwrap(parseStoredGame(JSON.stringify(format1)));
    table.wait(3000);
    table.play('Ben', 1);
    takeBack(table, 'Ada', 'Ben');
    expect(table.view.clock!.left).toEqual([58_000, 60_000]);
  });
});

test('a rematch that was withdrawn can be offered again, but not one that was declined', () => {
  const table = mancala();
  table.do('Ben', { type: 'resign' });
  const again = (decliner: string) => {
    table.do('Ada', { type: 'rematch' });
    table.do(decliner, { type: 'decline', kind: 'rematch' });
    return table.do('Ada', { type: 'rematch' });
  };
  expect([again('Ada'), again('Ben')]).toEqual(['ok', 'offered-before']);
});

test('a clock that waits starts for each player after their first move', () => {
  const table = mancala({ clock: { seconds: 10, waits: true } });
  table.wait(60_000);
  table.play('Ada', 1);
  table.wait(60_000);
  table.play('Ben', 1);
  table.wait(4000);
  expect([0, 1].map((seat) => timeLeft(table.view, seat, table.now))).toEqual([6000, 10_000]);
  table.wait(6000);
  expect(table.view.result).toEqual({ winner: 1, reason: 'time' });
});

test('an untimed game waits for weeks, and in the end nobody wins it', () => {
  const table = mancala();
  table.wait(IDLE_GAME_LIFE_MS - 1);
  table.play('Ada', 1);
  table.wait(IDLE_GAME_LIFE_MS);
  expect(table.view).toMatchObject({
    result: { winner: null, reason: 'abandoned' },
    series: { draws: 0 },
  });
});

test('greetings are counted, up to a limit', () => {
  const table = mancala();
  for (let count = 0; count < MAX_GREETINGS_A_GAME; count++)
    table.do('Ben', { type: 'greet', say: 'hello' });
  expect(table.do('Ben', { type: 'greet', say: 'bye' })).toBe('too-many-greetings');
  table.do('Ada', { type: 'greet', say: 'oops' });
  expect(table.view.greeting).toEqual({ seat: 0, say: 'oops', number: MAX_GREETINGS_A_GAME + 1 });
});

test('codes and links read back as people pass them on', () => {
  expect(
    [formatCode('12345678'), ' 1234-5678 ', '１２３４５６７８', '1234567'].map(parseCode),
  ).toEqual(['12345678', '12345678', '12345678', undefined]);
  const id = '0123456789abcdef';
  for (const address of ['http://192.168.1.5:8048', 'https://example.org/games']) {
    expect(parseGameLink(`Play me (${gameLink(`${address}/`, id)}).`)).toEqual({ address, id });
    expect(parseGameLink(`${address}/index.html?from=chat#/play/${id}`)).toEqual({ address, id });
  }
  expect(parseGameLink(`http://example.org/#/play/${id}0`)).toBeUndefined();
});

describe('random requests from players and strangers', () => {
  /** Mostly moves, and mostly for the right ply. */
  function randomAction(dice: Dice, game: HostedGame, name: string): Action {
    const pick = <T>(choices: readonly T[]) => choices[dice.int(choices.length)]!;
    const seat = playersOf(game).indexOf(player(name).id);
    const made = isRace(game) ? game.runs[seat] : game.record;
    const ply = Math.max(0, (made?.moves.length ?? 0) + pick([0, 0, 0, 0, 0, 0, -1, 1]));
    const roll = dice.int(200);
    if (roll < 110) return { type: 'moves', ply, move: dice.int(8) };
    if (roll < 140) return { type: 'run', ply, moves: pick(['L', 'U', 'RD', 'DL', 'URD', 'x']) };
    if (roll < 175) return { type: pick(['join', 'swap', 'start', 'rematch'] as const) };
    if (roll < 198)
      return { type: pick(['offer', 'accept', 'decline'] as const), kind: pick(OFFER_KINDS) };
    return roll < 199
      ? { type: 'greet', say: 'hello' }
      : { type: pick(['resign', 'abort'] as const) };
  }

  const invitations = fc.oneof(
    fc.record({
      game: fc.constant('mancala'),
      rules: fc.record({
        stones: fc.integer({ min: 1, max: 2 }),
        mode: fc.constantFrom('capture', 'avalanche'),
      }),
      first: fc.constantFrom('me', 'you', 'random'),
      clock: fc.option(
        fc.record({
          seconds: fc.integer({ min: 5, max: 30 }),
          increment: fc.nat(1),
          waits: fc.boolean(),
        }),
      ),
      pie: fc.boolean(),
      randomStart: fc.boolean(),
    }),
    fc.record({
      game: fc.constant('2048'),
      rules: fc.constant({ size: 3 }),
      seconds: fc.constant(30),
      capacity: fc.constantFrom(2, 3),
    }),
  );

  function expectLegal(game: HostedGame) {
    const players = playersOf(game);
    expect(new Set(players).size).toBe(players.length);
    expect(game.result !== null).toBe(game.status === 'over');
    expect(game.deadline === null).toBe(wasPlayed(game));
    expect(unwrap(parseStoredGame(storedText(game)))).toEqual(game);
    if (isRace(game)) {
      expect(players.length).toBeLessThanOrEqual(game.capacity);
      if (game.status === 'waiting') expect(game.seed).toBeNull();
      for (const [seat, run] of game.runs.entries()) {
        const { state } = unwrap(replay2048(raceRecord(game, seat)));
        expect(run.state).toMatchObject({ grid: state.grid, score: state.score });
        if (GAME_2048.isOver(state)) expect(run.done).toBe(true);
      }
      return;
    }
    const { state } = unwrap(replayMancala(game.record as MancalaRecord));
    if (!isOver(state)) expect(SIDES[game.turn]).toBe(state.turn);
    expect(game.result?.reason === 'stones').toBe(isOver(state));
    if (isOver(state)) expect(SIDES[game.result!.winner!] ?? null).toBe(leaderOf(state));
    if (game.status === 'playing') expect(players).toHaveLength(2);
    for (const left of game.clock?.left ?? []) expect(left).toBeGreaterThanOrEqual(0);
  }

  function expectAllowed(before: HostedGame, after: HostedGame, name: string, { type }: Action) {
    const [was, is] = [viewOf(before), viewOf(after)];
    const seat = seatOf(was, player(name).id);
    if (seat === null) expect([type, was.status]).toEqual(['join', 'waiting']);
    if (was.status === 'over') expect([is.result, is.record]).toEqual([was.result, was.record]);
    if (isRace(was) && isRace(is)) {
      was.runs.forEach((run, other) => other !== seat && expect(is.runs[other]!.ply).toBe(run.ply));
    } else if (!isRace(was) && is.record.moves.length > was.record.moves.length) {
      expect([seat, is.record.moves.slice(0, -1)]).toEqual([was.turn, was.record.moves]);
    } else if (!isRace(was) && is.record.moves !== was.record.moves) {
      expect([type, was.offer]).toEqual(['accept', { kind: 'takeback', seat: 1 - seat! }]);
    }
  }

  test('never reach an illegal game', () => {
    const reached = new Set<string>();
    fc.assert(
      fc.property(invitations, fc.nat(), (wanted, seed) => {
        const dice = createDice(seed);
        const table = new Table(wanted);
        for (let step = 0; step < 400; step++) {
          const name = ['Ada', 'Ben', 'Ada', 'Ben', 'Eve'][dice.int(5)]!;
          const earlier = table.game;
          table.wait(dice.int(400));
          const before = table.game;
          const action = randomAction(dice, before, name);
          table.do(name, action);
          if (table.game !== before) {
            expectAllowed(before, table.game, name, action);
            reached.add(action.type);
          }
          if (table.game !== earlier) expectLegal(table.game);
          if (table.game.result) reached.add(table.game.result.reason);
          if (table.game.next !== null) table.goOn(name);
        }
      }),
      { numRuns: 40 },
    );
    expect([...reached]).toEqual(
      expect.arrayContaining([
        'moves',
        'run',
        'swap',
        'accept',
        'rematch',
        'stones',
        'score',
        'time',
      ]),
    );
  });
});
