// A player's connection to a server on loopback, which a test can pull out and plug in again.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export class Cable {
  private isPlugged = true;
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((near) => {
    if (!this.isPlugged) return void near.destroy();
    const far = connect(this.farPort, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      this.sockets.add(socket);
      socket.on('error', () => {});
      socket.on('close', () => {
        this.sockets.delete(socket);
        near.end();
        far.end();
      });
    }
  });

  constructor(private readonly farPort: number) {}

  /** Gives the port of its near end. */
  async lay(): Promise<number> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  pull(): void {
    this.isPlugged = false;
    for (const socket of this.sockets) socket.destroy();
  }

  /** The connections that are open carry nothing more, and neither end is told. New ones work. */
  silence(): void {
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  plug(): void {
    this.isPlugged = true;
  }

  remove(): void {
    this.pull();
    this.server.close();
  }
}
