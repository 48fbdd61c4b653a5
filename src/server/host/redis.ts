// Redis, which carries pushes and counts requests between processes. Nothing in it needs keeping.
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis, type Command } from 'ioredis';
import { causeOf, type Log } from './log.js';

const PING_MS = 1000;

export interface RedisLink {
  readonly client: Redis;
  readonly adapter: ReturnType<typeof createAdapter>;
  isUp(): boolean;
  close(): void;
}

/** The adapter never looks at its commands' promises, so a failed one would end the process. */
class ForgivingRedis extends Redis {
  override sendCommand(...given: Parameters<Redis['sendCommand']>): unknown {
    (given[0] satisfies Command).promise.catch(() => undefined);
    return super.sendCommand(...given);
  }
}

/** Waits for the first attempt only: a host runs without Redis until it is there. */
export async function openRedis(url: string, log: Log, onBack: () => void): Promise<RedisLink> {
  const options = { retryStrategy: () => 250, connectTimeout: 3000, socketTimeout: 2000 };
  const client = new ForgivingRedis(url, {
    ...options,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
  });
  const listener = new ForgivingRedis(url, { ...options, maxRetriesPerRequest: null });
  const both = [client, listener];
  const isUp = (): boolean => both.every(({ status }) => status === 'ready');
  let isAway = false;

  for (const connection of both) {
    connection
      .on('error', (error) => log(`Redis: ${causeOf(error)}`))
      .on('reconnecting', () => {
        if (!isAway) log('Redis is away. Games go on, with pushes up to a second late.');
        isAway = true;
      })
      .on('ready', () => {
        if (!isAway || !isUp()) return;
        isAway = false;
        log('Redis is back.');
        onBack();
      });
  }
  await Promise.all(
    both.map(
      (connection) => new Promise((end) => connection.once('ready', end).once('close', end)),
    ),
  );
  // A connection that has gone silent is noticed only when it is used.
  const pings = setInterval(() => isUp() && both.forEach((each) => void each.ping()), PING_MS);
  return {
    client,
    adapter: createAdapter(client, listener),
    isUp,
    close() {
      clearInterval(pings);
      for (const connection of both) connection.disconnect();
    },
  };
}
