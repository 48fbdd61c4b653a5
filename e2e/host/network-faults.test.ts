// Connections stall, go silent and are cut in the middle of 100 games: the players', and under
// `npm run test:cluster` also those to PostgreSQL. It runs alone, since its 200 clients share a
// thread with the host, and need a whole core.
import { expect, onTestFinished, test } from 'vitest';
import { createDice } from '../../src/core/random.js';
import { Caller, emptyDatabase, eventually, IS_CLUSTER, TestHost } from '../../testing/host.js';
import { randomFaults, Relay } from '../../testing/relay.js';
import { expectAllKept, HostedGames } from '../support/hosted-games.js';

const RESUMES_MS = 15_000;
const dice = createDice(process.env['PROPERTY_SEED'] ?? 'relay');

test('no acknowledged move is lost or doubled, and every game goes on within 15 s', async () => {
  const [toHost, toDatabase] = [new Relay(), new Relay()];
  onTestFinished(() => [toHost, toDatabase].forEach((relay) => relay.close()));
  const direct = await emptyDatabase();
  const database = IS_CLUSTER ? await toDatabase.before(direct) : direct;
  const host = await TestHost.start({ database, quotas: undefined, date: Date.now });
  const callers = await Promise.all([0, 1].map((seat) => host.caller(seat).named('Player')));
  // Each client has an address of its own, and so its own connections, as a browser has.
  const hosted = await HostedGames.start(
    callers,
    IS_CLUSTER ? 4 : 1,
    async ({ address, identity }) =>
      Object.assign(new Caller(await toHost.before(address)), { identity }).client(),
  );
  await hosted.untilResting();

  async function round(faults: Map<Relay, number>, last?: () => void) {
    for (const [relay, oneIn] of faults) {
      const made = { stall: 0, silence: 0, cut: 0 };
      relay.faultFor = randomFaults(dice, oneIn, made);
      hosted.playOn(2);
      await eventually(() => Math.min(...Object.values(made))).toBeGreaterThan(1);
    }
    for (const relay of faults.keys()) relay.faultFor = () => undefined;
    last?.();
    const faultsEnded = Date.now();
    const plies = (game: (typeof hosted.games)[number]) =>
      Math.min(...game.seen.map(({ record }) => record.moves.length));
    const furthest = hosted.games.map(({ seen }) =>
      Math.max(...seen.map(({ record }) => record.moves.length)),
    );
    hosted.playOn(1);
    await eventually(
      () =>
        hosted.games.filter((game, index) => plies(game) <= furthest[index]! && !game.isResting)
          .length,
    ).toBe(0);
    expect(Date.now() - faultsEnded).toBeLessThan(RESUMES_MS);
    await hosted.untilResting();
  }

  await round(new Map([[toHost, 10]]));
  if (IS_CLUSTER) {
    await round(new Map([[toDatabase, 40]]), () => toDatabase.silenceAll());
    await round(new Map([[toHost, 10]]), () => toHost.silenceAll());
    await round(new Map([toHost, toDatabase].map((relay) => [relay, 20])));
  }
  hosted.playOn(Infinity);
  await hosted.untilResting();
  await expectAllKept(hosted);
}, 300_000);
