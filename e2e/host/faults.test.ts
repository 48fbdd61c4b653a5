// Real processes are killed in the middle of 100 games. Under `npm run test:cluster`, so are Redis
// and PostgreSQL.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { Child } from '../../bench/host/child.js';
import { startHostProcess } from '../../bench/host/process.js';
import { startServices } from '../../bench/host/services.js';
import { createDice } from '../../src/core/random.js';
import { unwrap } from '../../src/core/result.js';
import { legalPits } from '../../src/games/mancala/position.js';
import { replayMancala } from '../../src/games/mancala/record.js';
import type { Connection, HostClient } from '../../src/online/client/client.js';
import type { GameView, MancalaView } from '../../src/online/protocol.js';
import { Database } from '../../src/server/host/store/database.js';
import { Caller, eventually, IS_CLUSTER } from '../../testing/host.js';
import { temporaryFolder } from '../../testing/temporary-folder.js';

const GAMES = 100;
const dice = createDice('faults');

/** Two clients who move only when they hear that it is their turn, up to a ply that the test sets. */
class Match {
  readonly acknowledged: string[] = [];
  readonly refusals: string[] = [];
  readonly seen: MancalaView[] = [];
  #sent = 0;
  #lastPly = 0;

  constructor(
    readonly id: string,
    readonly clients: HostClient[],
  ) {
    clients.forEach((client, seat) => {
      const onGame = (game: GameView) => {
        this.seen[seat] = game as MancalaView;
        this.#play(seat);
      };
      client.watch(id, { onGame });
    });
  }

  get isResting() {
    return [0, 1].every(
      (seat) =>
        this.seen[seat]?.status === 'over' ||
        this.seen[seat]?.record.moves.length === this.#lastPly,
    );
  }

  playOn(plies: number) {
    this.#lastPly += plies;
    for (const seat of [0, 1]) this.#play(seat);
  }

  #play(seat: number) {
    const game = this.seen[seat];
    const ply = game?.record.moves.length;
    if (game?.turn !== seat || ply !== this.#sent || ply >= this.#lastPly) return;
    this.#sent++;
    const pits = legalPits(unwrap(replayMancala(game.record)).state);
    const move = pits[dice.int(pits.length)]!;
    void this.clients[seat]!.act(this.id, 'moves', { ply, move }).then((answer) => {
      if (answer.ok) this.acknowledged[ply] = String(move);
      else this.refusals.push(answer.error.code);
    });
  }
}

test('no move is lost or doubled, all end on the host’s record, and the clocks stand still', async () => {
  const folder = temporaryFolder();
  const services = IS_CLUSTER ? await startServices(folder) : undefined;
  onTestFinished(async () => {
    await services?.stop();
  });
  const location = services?.postgres.url ?? join(folder, 'host.db');
  const flags = [
    '--no-rate-limit',
    '--database',
    location,
    ...(services ? ['--redis', services.redis.url] : []),
  ];
  const hosts = await Promise.all((services ? [0, 1] : [0]).map(() => startHostProcess(flags)));
  onTestFinished(async () => {
    await Promise.all(hosts.map((host) => host.stop()));
  });
  const database = await Database.open(location, () => undefined);
  onTestFinished(() => database.close());

  const callers = await Promise.all(
    [0, 1].map((seat) => new Caller(hosts[seat % hosts.length]!.address).named('Player')),
  );
  const invitation = {
    game: 'mancala',
    rules: { stones: services ? 3 : 1 },
    clock: { seconds: 600 },
  };
  const matches = await Promise.all(
    Array.from({ length: GAMES }, async () => {
      const { id } = await callers[0]!.ok('/games', invitation);
      await callers[1]!.ok(`/games/${id}/join`, {});
      return new Match(
        id,
        callers.map((caller) => caller.client()),
      );
    }),
  );
  const playOn = (plies: number) => matches.forEach((match) => match.playOn(plies));
  const untilResting = () =>
    eventually(() => matches.filter((match) => !match.isResting).length).toBe(0);
  const untilTold = (state: Connection) =>
    eventually(() => [...new Set(matches.map(({ clients }) => clients[0]!.connection))]).toEqual([
      state,
    ]);
  const acknowledged = () => matches.flatMap((match) => match.acknowledged).length;
  const paused = async () =>
    (await database.read((sql) => sql.selectFrom('host').selectAll().execute()))[0]!.paused;

  /** Kills a server with moves under way, and gives how long it was down. */
  async function interrupt(server: Child, meanwhile: () => Promise<unknown>) {
    await untilResting();
    await untilTold('online');
    const before = acknowledged();
    playOn(3);
    await eventually(acknowledged).toBeGreaterThan(before);
    await server.stop();
    const stopped = Date.now();
    playOn(1);
    await meanwhile();
    const down = Date.now() - stopped;
    await server.start();
    return down;
  }

  async function expectClocksStoppedBy(server: Child, told: Connection) {
    const before = await paused();
    const down = await interrupt(server, () => untilTold(told));
    await eventually(paused).toBeGreaterThanOrEqual(before + down);
  }

  await expectClocksStoppedBy(hosts[0]!, 'offline');
  if (services) {
    // Play goes on without Redis.
    await interrupt(services.redis, () => untilTold('delayed').then(untilResting));
    await expectClocksStoppedBy(services.postgres, 'database-away');
    expect(hosts[1]!.output).toMatch(/Redis is away[^]*Redis is back[^]*database is away/);
  }
  playOn(Infinity);
  await untilResting();
  await untilTold('online');

  for (const match of matches) {
    const game = await callers[0]!.ok(`/games/${match.id}`);
    await eventually(() => match.acknowledged.join('')).toBe(game.record.moves);
    expect(game).toMatchObject({
      version: 2 + game.record.moves.length,
      result: { reason: 'stones' },
    });
    expect([match.seen, match.refusals]).toEqual([[game, game], []]);
  }
  expect(await Promise.all(hosts.map((host) => host.stop('SIGTERM')))).toEqual(hosts.map(() => 0));
});
