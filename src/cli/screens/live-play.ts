// The loop of `tiltsow join`: the wait for a second player, the game, and its rematches.
import { setTimeout as sleep } from 'node:timers/promises';
import type { HostClient } from '../../online/client/client.js';
import { CONNECTION_TEXT, isAway, SET_BACK } from '../../online/connection-text.js';
import { keptOnce, type KeptIds } from '../../online/kept-once.js';
import { LiveSession } from '../../online/match/live-session.js';
import type { Outbox } from '../../online/match/unsent.js';
import type { MatchView } from '../../online/protocol.js';
import { CALLED_OFF, hasBegun, titleOf, wasCalledOff } from '../../online/summary.js';
import { Quit } from '../terminal/input.js';
import { centred } from '../terminal/style.js';
import { command, type Page } from '../terminal/ui.js';
import type { App } from './app.js';
import { ScreenLive } from './live-screen.js';
import type { SowingView } from '../games/sowing/view.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const TICK_MS = 200;
/** How long leaving waits for the host to take what was last sent. */
const QUIT_WAIT_MS = 3000;

export class LivePlay {
  /** The game on show, as the host last gave it. */
  latest: MatchView | undefined;
  private screen: ScreenLive | undefined;
  private present: readonly string[] | undefined;
  /** The game whose rematch is being watched, to return to if that comes to nothing. */
  private previous: MatchView | undefined;
  private droppedRematch: string | null = null;
  private unwatch = (): void => {};
  private wake = (): void => {};
  /** Whichever page is current, since a rematch may begin while a key is awaited. */
  private readonly page: Page = {
    title: () => this.screen?.page.title() ?? titleOf({ game: this.sowing.kind.name }),
    draw: (space) => this.screen?.page.draw(space) ?? centred([this.notice], space.width),
    text: () => this.screen?.page.text() ?? [this.notice],
    commands: () => this.screen?.page.commands() ?? [command('quit', 'q', legends.quit)],
  };

  constructor(
    private readonly app: App,
    private readonly sowing: SowingView,
    private readonly client: HostClient,
    private readonly outbox: Outbox,
    private readonly keptIds: KeptIds,
  ) {}

  get session(): LiveSession | undefined {
    return this.screen?.session;
  }

  private get notice(): string {
    if (!this.latest?.result) return say.waitingForPlayer;
    return wasCalledOff(this.latest) ? CALLED_OFF : say.invitationClosed;
  }

  /** Ends by throwing `Quit`. */
  async run(first: MatchView): Promise<void> {
    const {
      app: { ui },
      client,
      page,
    } = this;
    const ticking = setInterval(() => ui.refresh(), TICK_MS);
    client.onConnection((connection) => {
      if (ui.isPlain) ui.tell(CONNECTION_TEXT[connection] ?? say.connected);
    });
    this.watch(first.id);
    this.take(first);
    if (!this.screen) ui.show(page);
    try {
      for (;;) {
        if (ui.isScripted) await this.ownTurn();
        const order = await ui.read(page);
        if (this.screen) await this.screen.obey(order);
        else if (order.name === 'quit') throw new Quit();
      }
    } finally {
      clearInterval(ticking);
      this.screen?.page.animation.skip();
      await Promise.race([this.allSent(), sleep(QUIT_WAIT_MS, undefined, { ref: false })]);
      this.unwatch();
    }
  }

  private async allSent(): Promise<void> {
    await this.client.written();
    await this.session?.delivered();
  }

  /** Holds back a script's next line until it is that player's turn, or an offer needs an answer. */
  private async ownTurn(): Promise<void> {
    await this.client.written();
    while (this.isWaiting) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  private get isWaiting(): boolean {
    const { session } = this;
    return session ? session.isWaiting && !session.offered : !this.latest?.result;
  }

  private watch(id: string): void {
    this.unwatch();
    this.unwatch = this.client.watch(id, {
      onGame: (view) => this.take(view as MatchView),
      onPresence: (players) => (this.present = players),
      onRefused: ({ message }) =>
        this.previous ? this.goBack(this.previous) : this.app.ui.tell(message, 'warning'),
    });
  }

  private goBack(previous: MatchView): void {
    const wasShown = this.session?.view.id !== previous.id;
    this.previous = undefined;
    this.droppedRematch = previous.next;
    this.take(previous);
    this.watch(previous.id);
    if (wasShown) this.app.ui.tell(say.rematchCalledOff);
  }

  private take(view: MatchView): void {
    const { app, sowing, client, session } = this;
    if (!hasBegun(view) && this.previous) return this.goBack(this.previous);
    const isSetBack = view.id === this.latest?.id && view.version < this.latest.version;
    this.latest = view;
    if (!hasBegun(view)) {
      this.screen?.page.animation.skip();
      this.screen = undefined;
      if (view.result) {
        app.ui.clear();
        app.ui.show(this.page);
      }
    } else if (session?.view.id === view.id && !isSetBack) session.take(view);
    else {
      if (session) app.ui.clear();
      this.screen?.page.animation.skip();
      const ports = keptOnce(app.portsFor(sowing.kind.name, sowing.saves), view.id, this.keptIds);
      this.screen = new ScreenLive(app, sowing, new LiveSession(view, client, ports, this.outbox), {
        now: () => client.clockTime() ?? client.now(),
        isPaused: () => isAway(client.connection) && client.isPaused,
        isAway: (player) => this.present?.includes(player) === false,
        isHostAway: () => isAway(client.connection),
        trouble: () => CONNECTION_TEXT[client.connection],
      });
    }
    if (isSetBack) app.ui.tell(SET_BACK, 'warning');
    if (view.next !== null && view.next !== this.droppedRematch) {
      this.previous = view;
      this.watch(view.next);
    }
    this.wake();
  }
}
