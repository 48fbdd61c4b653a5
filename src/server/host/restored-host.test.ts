// Clients that stay open while their host is put back to a backup.
import { expect, test } from 'vitest';
import { eventually, startedGame, TestHost } from '../../../testing/host.js';
import { unwrap } from '../../core/result.js';
import { GAME_2048 } from '../../games/2048/rules/game.js';
import { COUNTDOWN_MS } from '../../games/2048/online/race.js';
import { Racer } from '../../games/2048/online/racer.js';
import type { GameView, RaceView } from '../../online/protocol.js';

test('a watcher is given the earlier version, and the moves that follow it', async () => {
  const host = await TestHost.onFile();
  const { ada, ben, id, path } = await startedGame(host);
  const putBack = await host.backUp();
  let game: GameView | undefined;
  ben.client().watch(id, { onGame: (latest) => (game = latest) });
  await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  await ben.ok(`${path}/moves`, { ply: 1, move: 1 });
  await eventually(() => game?.record.moves).toBe('11');
  await putBack();
  await eventually(() => game).toMatchObject({ version: 2, record: { moves: '' } });
  await ada.ok(`${path}/moves`, { ply: 0, move: 5 });
  await eventually(() => game?.record.moves).toBe('5');
});

test('a version that was reached again by another move replaces the first', async () => {
  const host = await TestHost.onFile();
  const { ada, id, path } = await startedGame(host);
  const putBack = await host.backUp();
  const client = ada.client();
  const seen: string[] = [];
  await ada.ok(`${path}/moves`, { ply: 0, move: 1 });
  client.watch(id, { onGame: ({ version, record }) => seen.push(`${version}: ${record.moves}`) });
  await eventually(() => seen).toEqual(['3: 1']);
  await putBack();
  unwrap(await client.act(id, 'moves', { ply: 0, move: 2 }));
  expect(seen.at(-1)).toBe('3: 2');
});

test('a racer sends again the moves that the backup lacks', async () => {
  const host = await TestHost.onFile();
  const { ada, id, path } = await startedGame(host, { game: '2048', capacity: 2 });
  await host.pass(COUNTDOWN_MS);
  const putBack = await host.backUp();
  const client = ada.client();
  const race = unwrap(await client.game(id)) as RaceView;
  const racer = new Racer(race, 0, { client, draft: undefined, onChange: () => {} });
  const play = async () => {
    const { moves } = unwrap(racer.move(GAME_2048.legalMoves(racer.timeline!.state)[0]!));
    await eventually(async () => (await ada.ok(`${path}/runs/0`)).moves).toBe(moves);
  };
  await play();
  await putBack();
  await host.pass(COUNTDOWN_MS);
  await play();
  expect(racer.timeline!.moves).toHaveLength(2);
});
