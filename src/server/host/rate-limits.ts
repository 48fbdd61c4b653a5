// Counts what each address asks for: in Redis where there is one, and in this process while it is away.
import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { FailureError } from '../../core/result.js';
import { counted } from '../../core/text.js';
import type { Quotas } from '../../online/limits.js';
import type { RedisLink } from './redis.js';

type RateName = keyof Quotas['rates'];

/** Counts one, and rejects with `TooManyRequests` past the limit. */
export type RateLimit = (rate: RateName, request: IncomingMessage) => Promise<void>;

export class TooManyRequests extends FailureError {
  constructor(readonly seconds: number) {
    const message = `Too many requests from your address. Try again in ${counted(seconds, 'second')}.`;
    super({ code: 'too-many-requests', message, params: { seconds } });
  }
}

export function rateLimits(
  rates: Quotas['rates'] | undefined,
  callerOf: (request: IncomingMessage) => string,
  redis?: RedisLink,
): RateLimit {
  if (!rates) return () => Promise.resolve();
  const limiters = new Map<string, RateLimiterMemory | RateLimiterRedis>(
    Object.entries(rates).map(([name, { count, seconds }]) => {
      const options = { keyPrefix: `tiltsow:${name}`, points: count, duration: seconds };
      const own = new RateLimiterMemory(options);
      if (!redis) return [name, own];
      return [
        name,
        new RateLimiterRedis({ ...options, storeClient: redis.client, insuranceLimiter: own }),
      ];
    }),
  );
  return async (rate, request) => {
    try {
      await limiters.get(rate)!.consume(callerOf(request));
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      throw new TooManyRequests(Math.max(1, Math.ceil(error.msBeforeNext / 1000)));
    }
  };
}
