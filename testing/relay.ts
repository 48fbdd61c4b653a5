// A TCP relay on loopback, which stalls, silences and cuts connections when a test says so.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { oneAtATime } from '../src/core/one-at-a-time.js';

export interface Fault {
  /** A silenced connection stays open at both ends, and carries nothing more. */
  readonly kind: 'stall' | 'silence' | 'cut';
  /** How many bytes of the chunk pass first. */
  readonly at: number;
  /** Ends a stall. */
  readonly until?: Promise<unknown>;
}

export class Relay {
  /** Asked about each chunk that passes, either way. */
  faultFor: (chunk: Buffer) => Fault | undefined = () => undefined;
  #isCut = false;
  readonly #servers: Server[] = [];
  readonly #connections = new Set<{ isSilent: boolean; ends: Socket[] }>();

  /** Gives an address like `url`, which leads to it through the relay. */
  async before(url: string): Promise<string> {
    const far = Number(new URL(url).port);
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) =>
      this.#join(near, far),
    );
    this.#servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return url.replace(`:${far}`, `:${(server.address() as AddressInfo).port}`);
  }

  /** As in a failover: the open connections go silent, and new ones work. */
  silenceAll(): void {
    for (const connection of this.#connections) connection.isSilent = true;
  }

  /** Cuts every connection, and refuses new ones until `mend`. */
  cutAll(): void {
    this.#isCut = true;
    for (const { ends } of this.#connections) for (const end of ends) end.destroy();
    this.#connections.clear();
  }

  mend(): void {
    this.#isCut = false;
  }

  close(): void {
    this.cutAll();
    for (const server of this.#servers) server.close();
  }

  #join(near: Socket, port: number): void {
    if (this.#isCut) return void near.destroy();
    const far = connect({ port, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
    const connection = { isSilent: false, ends: [near, far] };
    this.#connections.add(connection);
    for (const [from, to] of [connection.ends, [far, near]] as [Socket, Socket][]) {
      const inTurn = oneAtATime();
      const pass = (action: () => unknown): void =>
        void inTurn(async () => connection.isSilent || action());
      from
        .on('error', () => undefined)
        .on('end', () => pass(() => to.end()))
        .on('close', () => pass(() => to.destroySoon()))
        .on('data', (chunk: Buffer) =>
          pass(async () => {
            const fault = this.faultFor(chunk);
            to.write(chunk.subarray(0, fault?.at));
            if (fault?.kind === 'silence') connection.isSilent = true;
            if (fault?.kind === 'cut') for (const end of connection.ends) end.destroySoon();
            if (fault?.kind !== 'stall') return;
            await fault.until;
            to.write(chunk.subarray(fault.at));
          }),
        );
    }
  }
}

/** Faults of every kind at random bytes, in one of `oneIn` chunks. Each is counted in `made`. */
export function randomFaults(
  dice: { int(below: number): number },
  oneIn: number,
  made: Record<Fault['kind'], number>,
): Relay['faultFor'] {
  return (chunk) => {
    if (dice.int(oneIn) > 0) return undefined;
    const kind = (['stall', 'silence', 'cut'] as const)[dice.int(3)]!;
    made[kind]++;
    const at = [0, chunk.length, dice.int(chunk.length)][dice.int(3)]!;
    return { kind, at, until: sleep(dice.int(6000), undefined, { ref: false }) };
  };
}
