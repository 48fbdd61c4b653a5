// The routes under /api/v1.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as v from 'valibot';
import { checkArgument } from '../../core/schema.js';
import { unwrap } from '../../core/result.js';
import type { HostedGame } from '../../online/hosted.js';
import { MAX_BODY_BYTES } from '../../online/limits.js';
import {
  API_PATH,
  KEY_HEADER,
  TIME_HEADER,
  type About,
  type Health,
  type Lobby,
  type Player,
} from '../../online/protocol.js';
import { parseCode } from '../../online/links.js';
import { refereeOf, viewOf } from '../../online/referee.js';
import {
  ACTION_SCHEMAS,
  DAILY_ENTRY_SCHEMA,
  INVITATION_SCHEMA,
  PLAYER_SCHEMA,
  type Action,
} from '../../online/requests.js';
import type { Leaderboards } from './daily.js';
import { findGame, type Games } from './games.js';
import { logFault, type Log } from './log.js';
import type { Heartbeat } from './heartbeat.js';
import { TooManyRequests, type RateLimit } from './rate-limits.js';
import { failureOf, refusal, refusalBody, statusOf } from './refusals.js';
import { databaseAway, databaseDamaged, type Database } from './store/database.js';
import { gamesOf, gameWith, lobbyGames } from './store/game-reads.js';
import { addPlayer, playerWithToken, renamePlayer } from './store/players.js';

/** How long a check of health waits for a write. */
const HEALTH_MS = 1000;

type Env = { Bindings: HttpBindings };
type Call = Context<Env>;

export interface ApiPorts {
  readonly database: Database;
  readonly games: Games;
  readonly leaderboards: Leaderboards;
  readonly heartbeat: Heartbeat;
  readonly rateLimit: RateLimit;
  readonly log: Log;
  health(): Health;
  checkCaller(call: HttpBindings['incoming']): void;
  about(call: HttpBindings['incoming']): About;
}

function tooLarge(): never {
  throw refusal('too-large', `A request has at most ${MAX_BODY_BYTES / 1024} KB.`);
}

const limitStream = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge });

async function bodyOf<Schema extends v.GenericSchema>(
  call: Call,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const body: unknown = await call.req
    .text()
    .then((text) => JSON.parse(text || '{}') as unknown)
    .catch(() => Promise.reject(refusal('bad-request', 'The request is not complete JSON.')));
  return unwrap(checkArgument(schema, body, 'request'));
}

function tokenOf({ env }: Call): string | undefined {
  return /^Bearer +(\S+)$/i.exec(env.incoming.headers.authorization ?? '')?.[1];
}

function keyOf({ env }: Call): string | undefined {
  const key = env.incoming.headers[KEY_HEADER];
  if (key === undefined || (typeof key === 'string' && /^[!-~]{1,64}$/.test(key))) return key;
  throw refusal('bad-request', 'An Idempotency-Key has 1 to 64 characters, and no spaces.');
}

export function createApi(ports: ApiPorts): Hono<Env> {
  const { database, games, leaderboards, heartbeat, rateLimit, log } = ports;
  const api = new Hono<Env>().basePath(API_PATH);

  function respond(body: string, status: number, extra?: Record<string, string>): Response {
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      [TIME_HEADER]: String(heartbeat.now()),
      ...extra,
    };
    return new Response(body, { status, headers });
  }
  const answer = (value: object): Response => respond(JSON.stringify(value), 200);

  function refuse(error: unknown): Response {
    const failure = failureOf(error);
    return respond(refusalBody(failure), statusOf(failure), {
      ...(error instanceof TooManyRequests && { 'retry-after': String(error.seconds) }),
      ...(failure.code === 'bad-token' && { 'www-authenticate': 'Bearer' }),
    });
  }

  async function playerOf(call: Call): Promise<Player> {
    const token = tokenOf(call);
    const player = token && (await playerWithToken(database, token));
    if (player) return player;
    throw refusal('bad-token', 'This host does not know you. Enter your name again.');
  }

  const writing = new Map<string, Promise<HostedGame>>();

  /** A client sends copies of a slow write. They wait for the first, so as not to slow it further. */
  async function sharedWithCopies(
    call: Call,
    write: () => Promise<HostedGame>,
  ): Promise<HostedGame> {
    const key = call.env.incoming.headers[KEY_HEADER];
    if (key === undefined) return write();
    const body = await call.req.text().catch(() => undefined);
    if (body === undefined) return write();
    const name = JSON.stringify([tokenOf(call), key, call.req.path, body]);
    const written = writing.get(name) ?? write().finally(() => writing.delete(name));
    writing.set(name, written);
    return written;
  }

  api.onError((error, { req }) => {
    logFault(log, `${req.method} ${req.routePath}`)(error);
    return refuse(error);
  });
  api.notFound(() => refuse(refusal('not-found', 'There is no such route.')));

  api.use(async (call, next) => {
    const { incoming } = call.env;
    ports.checkCaller(incoming);
    await rateLimit('requests', incoming);
    if (Number(incoming.headers['content-length']) > MAX_BODY_BYTES) tooLarge();
    // Counting a streamed body's bytes is slow, so it is done only where the length is not given.
    return incoming.headers['transfer-encoding'] ? limitStream(call, next) : next();
  });

  api.get('/health', async () => {
    if (database.isDamaged) throw databaseDamaged();
    if (await Promise.race([heartbeat.ready(), sleep(HEALTH_MS, 'late', { ref: false })])) {
      throw databaseAway();
    }
    await database.read((sql) => sql.selectFrom('host').selectAll().execute());
    return answer({ ...ports.health(), database: true });
  });
  api.get('/host', (call) => answer(ports.about(call.env.incoming)));

  api.post('/players', async (call) => {
    const { name } = await bodyOf(call, PLAYER_SCHEMA);
    await rateLimit('players', call.env.incoming);
    return answer(await addPlayer(database, name));
  });
  api.post('/players/me', async (call) => {
    const { id } = await playerOf(call);
    return answer(await renamePlayer(database, id, (await bodyOf(call, PLAYER_SCHEMA)).name));
  });
  api.get('/players/me/games', async (call) => {
    const { id } = await playerOf(call);
    return answer({ games: (await gamesOf(database, id)).map(viewOf) });
  });

  api.get('/lobby', async () => {
    const waiting = (await lobbyGames(database, 'waiting', heartbeat.now())).map(viewOf);
    const playing = (await lobbyGames(database, 'playing', heartbeat.now())).map(viewOf);
    return answer({ waiting, playing } satisfies Lobby);
  });
  api.get('/codes/:code', async (call) => {
    await rateLimit('codes', call.env.incoming);
    const code = parseCode(call.req.param('code'));
    const game = code && (await gameWith(database, 'code', code));
    if (game) return answer(viewOf(game));
    throw refusal('not-found', 'No game has that code. Check it with your friend.');
  });

  api.get('/daily/:date', async (call) => {
    const token = tokenOf(call);
    const viewer = token ? await playerWithToken(database, token) : undefined;
    return answer(await leaderboards.board(call.req.param('date'), viewer));
  });
  api.post('/daily/:date/scores', async (call) => {
    const player = await playerOf(call);
    const entry = await bodyOf(call, DAILY_ENTRY_SCHEMA);
    await rateLimit('scores', call.env.incoming);
    return answer(await leaderboards.enter(call.req.param('date'), player, entry));
  });

  api.post('/games', async (call) => {
    const player = await playerOf(call);
    const wanted = await bodyOf(call, INVITATION_SCHEMA);
    const key = keyOf(call);
    await rateLimit('games', call.env.incoming);
    return answer(viewOf(await games.invite(player, wanted, key && `${tokenOf(call)} ${key}`)));
  });
  api.get('/games/:id', async ({ req }) =>
    answer(viewOf(await findGame(database, req.param('id')))),
  );
  api.get('/games/:id/runs/:seat', async (call) => {
    const game = await findGame(database, call.req.param('id'));
    const seat = Number(call.req.param('seat'));
    const run = refereeOf(game).runOf?.(game, seat);
    if (!run) throw refusal('not-found', 'Nobody is racing in that seat.');
    if (game.status === 'over') return answer(run);
    if (tokenOf(call) && (await playerOf(call)).id === game.seats[seat]?.id) return answer(run);
    throw refusal('no-seat', "Until the race is over, only its racer may see a seat's moves.");
  });
  for (const [type, schema] of Object.entries(ACTION_SCHEMAS)) {
    api.post(`/games/:id/${type}`, async (call) => {
      const game = await sharedWithCopies(call, async () => {
        const player = await playerOf(call);
        const action = { ...(await bodyOf(call, schema)), type } as Action;
        return games.act(call.req.param('id'), player, action, keyOf(call));
      });
      return answer(viewOf(game));
    });
  }
  return api;
}
