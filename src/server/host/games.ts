// Runs the referee on stored games: read, decide, write if nobody else has, and then tell everyone.
import { oneAtATime, type Queue } from '../../core/one-at-a-time.js';
import { unwrap } from '../../core/result.js';
import type { HostedGame, Moment } from '../../online/hosted.js';
import { HOSTED_KINDS } from '../../online/kinds.js';
import type { Player } from '../../online/protocol.js';
import { GAME_ID } from '../../online/reading.js';
import { act, invite, rematchOf, timeUp } from '../../online/referee.js';
import type { Action, Invitation } from '../../online/requests.js';
import type { Pulse } from './pulse.js';
import { refusal } from './refusals.js';
import { idFrom, newId } from './secrets.js';
import type { Database } from './store/database.js';
import { dueGames, gameWith } from './store/game-reads.js';
import { deleteGame, insertGame, updateGame } from './store/game-writes.js';

const MOST_TRIES = 30;

export interface GamesPorts {
  readonly database: Database;
  readonly pulse: Pulse;
  readonly openGames: number;
  onChange(game: HostedGame): void;
}

export async function findGame(database: Database, id: string): Promise<HostedGame> {
  const game = GAME_ID.test(id) ? await gameWith(database, 'id', id) : undefined;
  if (!game) throw refusal('not-found', 'This host has no such game.');
  return game;
}

export class Games {
  readonly #ports: GamesPorts;
  /** Only spares this process conflicts with itself. The version is what guards a game. */
  readonly #queues = new Map<string, { readonly inTurn: Queue; length: number }>();

  constructor(ports: GamesPorts) {
    this.#ports = ports;
  }

  /** The same `key` gives the same game. It must be a secret, as the game's id follows from it. */
  async invite(player: Player, wanted: Invitation, key?: string): Promise<HostedGame> {
    const { database, pulse, openGames } = this.#ports;
    await pulse.ready();
    const moment = this.#moment();
    const game = invite(key === undefined ? newId() : idFrom(key), player, wanted, moment);
    return database.atomically((sql) => insertGame(sql, game, { now: moment.now, openGames }));
  }

  async act(id: string, player: Player, action: Action, key?: string): Promise<HostedGame> {
    const game = await this.#change(id, async (before, moment) => {
      const after = unwrap(act(before, player, action, moment, key));
      const rematch = after.next === before.next ? undefined : rematchOf(after, player, moment);
      return after === before ? before : this.#save(before, after, moment.now, rematch);
    });
    if (action.type === 'rematch' && HOSTED_KINDS[game.game].isRematchJoined) {
      await this.act(game.next!, player, { type: 'join' });
    }
    return game;
  }

  /** Ends the games whose time is up. */
  async sweep(onFault: (error: unknown) => void): Promise<void> {
    const { database, pulse } = this.#ports;
    const due = await dueGames(database, pulse.now());
    if (due.some(({ deadline }) => deadline! > pulse.confirmed)) await pulse.beat();
    await Promise.all(
      due
        .filter(({ deadline }) => deadline! <= pulse.confirmed)
        .map(({ id }) => this.#change(id, (game) => Promise.resolve(game)).catch(onFault)),
    );
  }

  #moment(): Moment {
    return { now: this.#ports.pulse.now(), fresh: newId };
  }

  /** `attempt` gets the game with no deadline behind it, and gives undefined if it lost a race. */
  #change(
    id: string,
    attempt: (game: HostedGame, moment: Moment) => Promise<HostedGame | undefined>,
  ): Promise<HostedGame> {
    const { database, pulse } = this.#ports;
    return this.#inTurn(id, async () => {
      for (let tried = 0; tried < MOST_TRIES; tried++) {
        const game = await findGame(database, id);
        await pulse.ready();
        const moment = this.#moment();
        if (game.deadline === null || game.deadline > moment.now) {
          const changed = await attempt(game, moment);
          if (changed) return changed;
        } else if (await pulse.reach(game.deadline)) {
          const after = timeUp(game, moment.now);
          await (after ? this.#save(game, after, moment.now) : deleteGame(database, id));
        }
      }
      throw refusal('busy', 'The game is changing too quickly. Try again.');
    });
  }

  async #save(
    before: HostedGame,
    decided: HostedGame,
    now: number,
    rematch?: HostedGame,
  ): Promise<HostedGame | undefined> {
    const { database, openGames } = this.#ports;
    const after = { ...decided, version: before.version + 1 };
    if (!(await updateGame(database, before, after, { now, openGames }, rematch))) return undefined;
    this.#ports.onChange(after);
    return after;
  }

  async #inTurn<T>(id: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(id) ?? { inTurn: oneAtATime(), length: 0 };
    this.#queues.set(id, queue);
    queue.length++;
    try {
      return await queue.inTurn(task);
    } finally {
      if (--queue.length === 0) this.#queues.delete(id);
    }
  }
}
