// One process of a host: its parts put together, started and stopped.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Quotas } from '../../online/limits.js';
import { API_PATH, type Health } from '../../online/protocol.js';
import { createApi } from './api.js';
import { appFiles } from './app-files.js';
import { addressOf } from './caller.js';
import { Leaderboards } from './daily.js';
import { Door } from './door.js';
import { Games } from './games.js';
import { causeOf, logFault, withoutRepeats, type Log } from './log.js';
import { addressesOf, isLoopback } from './own-addresses.js';
import { Pulse } from './pulse.js';
import { rateLimits } from './rates.js';
import { Rooms, type Io } from './rooms.js';
import { createIo, serveSockets } from './sockets.js';
import { Database } from './store/database.js';
import { Upkeep } from './upkeep.js';

/** How long requests under way may delay a shutdown. */
const DRAIN_MS = 5000;

export interface HostSettings {
  readonly port: number;
  /** Undefined is every interface. */
  readonly listen: string | undefined;
  readonly database: string;
  readonly redis?: string | undefined;
  readonly origin?: string | undefined;
  readonly trustProxy: boolean;
  /** Undefined lifts them. */
  readonly quotas: Quotas | undefined;
  readonly appFolder: string;
  readonly log: Log;
  readonly wall?: () => number;
}

export interface RunningHost {
  /** The best one to share comes first. */
  readonly addresses: readonly string[];
  /** Answers the requests under way, and sends players' sockets on to the next process. */
  close(): Promise<void>;
}

async function drain(server: Server, io: Io): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 20);
  const late = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await io.close();
  clearInterval(idle);
  clearTimeout(late);
}

export async function startHost(settings: HostSettings): Promise<RunningHost> {
  const { quotas, trustProxy, origin, wall = Date.now } = settings;
  const log = withoutRepeats(settings.log);
  // A write that failed may have been made all the same, with no push.
  let onPushLost = (): void => undefined;
  const database = await Database.open(settings.database, (error) => {
    log(`Database: ${causeOf(error)}`);
    onPushLost();
  });
  const redis = settings.redis
    ? await (await import('./redis.js')).openRedis(settings.redis, log, () => onPushLost())
    : undefined;

  const pulse = new Pulse(database, {
    wall,
    pushes: () => redis?.isUp() ?? false,
    onBeat: (news) => upkeep.hear(news),
  });
  onPushLost = () => pulse.nudgeSoon();
  const io = createIo(redis);
  const rooms = new Rooms(io, database, pulse);
  const door = new Door(database, pulse.process, quotas?.sockets ?? Infinity);
  const openGames = quotas?.openGames ?? Infinity;
  const games = new Games({ database, pulse, openGames, onChange: (game) => rooms.push(game) });
  const upkeep: Upkeep = new Upkeep({ pulse, games, rooms, door, io, redis, log });
  const spend = rateLimits(quotas?.rates, trustProxy, redis);
  const health = (): Health => upkeep.health;

  const own = (): string[] => addressesOf(server.address() as AddressInfo);
  const api = createApi({
    database,
    games,
    leaderboards: new Leaderboards(database, wall),
    pulse,
    spend,
    log,
    health,
    about({ headers, socket }) {
      if (origin) return { addresses: [origin] };
      const isOwner =
        isLoopback(headers.host ?? '') && socket.remoteAddress === socket.localAddress;
      return { addresses: isOwner ? own().filter((url) => !isLoopback(new URL(url).host)) : [] };
    },
  });
  const answerApi = getRequestListener(api.fetch);
  const answerFile = appFiles(settings.appFolder, spend, log);
  const server = createServer(
    { keepAliveTimeout: 65_000, requestTimeout: 20_000, connectionsCheckingInterval: 5000 },
    (request, response) =>
      void (request.url?.startsWith(`${API_PATH}/`) ? answerApi : answerFile)(request, response),
  );
  serveSockets(io, server, {
    rooms,
    door,
    spend,
    log,
    health,
    addressOf: (request) => addressOf(request, trustProxy),
  });

  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    await drain(server, io);
    await upkeep.stop();
    await rooms.mirror
      .copy()
      .then(() => pulse.leave())
      .catch(logFault(log, 'Leaving'));
    redis?.close();
    await database.close().catch(logFault(log, 'Closing the database'));
  }

  try {
    await once(
      server.listen({ port: settings.port, host: settings.listen, backlog: 4096 }),
      'listening',
    );
    await pulse.beat();
  } catch (error) {
    await close();
    throw error;
  }
  server.on('error', logFault(log, 'Accepting a connection'));
  upkeep.start();
  return { addresses: [...(origin ? [origin] : []), ...own()], close: () => (closing ??= close()) };
}
