// Fills a database with finished games, as a busy host would have them.
import { sql, type RawBuilder } from 'kysely';
import * as v from 'valibot';
import { unwrap } from '../../src/core/result.js';
import { matchKindOf } from '../../src/online/protocol.js';
import type { HostedMatch } from '../../src/online/hosted.js';
import { act, invite } from '../../src/online/referee.js';
import { INVITATION_SCHEMA, type Action } from '../../src/online/requests.js';
import { storedText } from '../../src/online/stored-game.js';
import { newId } from '../../src/server/host/secrets.js';
import { Database } from '../../src/server/host/store/database.js';
import { INVITATION } from './table.js';

const GAMES_A_PAIR = 20;
const GAMES_A_COMMIT = 50_000;
/** In place of ids. Their ends mark the rows that were filled in. */
const [GAME, SOUTH, NORTH] = ['--------f111ed00', '--------f111ed01', '--------f111ed02'];

function finishedGame(): string {
  const players = [SOUTH, NORTH].map((id) => ({ id, name: 'Player' }));
  const ports = { now: Date.now(), newId };
  let game = invite(
    GAME,
    players[0]!,
    v.parse(INVITATION_SCHEMA, INVITATION),
    ports,
  ) as HostedMatch;
  const play = (seat: number, action: Action): void => {
    game = unwrap(act(game, players[seat]!, action, ports, newId())) as HostedMatch;
  };
  play(1, { type: 'join' });
  for (let ply = 0; game.status === 'playing'; ply++) {
    const timeline = unwrap(matchKindOf(game).replay(game.record));
    const pits = timeline.game.legalMoves(timeline.state);
    play(game.turn, { type: 'moves', ply, move: pits[ply % pits.length]! });
  }
  return storedText(game);
}

/** Adds what is missing of `count`, so it can go on where it was stopped. */
export async function fill(location: string, count: number): Promise<void> {
  const database = await Database.open(location, console.error);
  // A million ids span the range of real ones, and are written in order, which is quicker.
  const idOf = (number: string, like: string): RawBuilder<string> => {
    const spread = `(${number}) * 4001 % 4294967296`;
    const hex = location.includes('://')
      ? `lpad(to_hex(${spread}), 8, '0')`
      : `printf('%08x', ${spread})`;
    return sql.raw(`(${hex} || '${like.slice(8)}')`);
  };
  const game = idOf('i', GAME);
  const [south, north] = [SOUTH, NORTH].map((like) => idOf(`i / ${GAMES_A_PAIR}`, like));
  const state = sql`replace(replace(replace(${finishedGame()}, ${GAME}, ${game}), ${SOUTH}, ${south}), ${NORTH}, ${north})`;
  const { rows } = await database.read((db) =>
    sql<{ filled: number }>`select count(*) as filled from players where name = 'Filled'`.execute(
      db,
    ),
  );
  for (
    let from = (Number(rows[0]!.filled) / 2) * GAMES_A_PAIR;
    from < count;
    from += GAMES_A_COMMIT
  ) {
    const last = Math.min(count, from + GAMES_A_COMMIT) - 1;
    const each = sql.raw(
      `with recursive n(i) as (select cast(${from} as bigint) union all select i + 1 from n where i < ${last})`,
    );
    await database.atomically(async (db) => {
      await sql`${each} insert into games (id, version, state, inviter, created_at)
        select ${game}, 40, ${state}, ${south}, i from n`.execute(db);
      for (const player of [south, north]) {
        await sql`${each} insert into seats (game, player, ended_at) select ${game}, ${player}, i from n`.execute(
          db,
        );
        await sql`${each} insert into players select ${player}, 'Filled', 'filled', i
          from n where i % ${sql.lit(GAMES_A_PAIR)} = 0`.execute(db);
      }
    });
  }
  await database.close();
}
