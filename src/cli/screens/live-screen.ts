// A hosted sowing game in the terminal: the player's commands, and news from the host.
import type { Result } from '../../core/result.js';
import type { LiveSession } from '../../online/match/live-session.js';
import { describeNews, describeOffer, GREETING_TEXT } from '../../online/match/narration.js';
import type { Greeting, MatchView } from '../../online/protocol.js';
import { describePie, describeSeries } from '../../play/match-narration.js';
import { namesIn, nearSeat } from '../../play/match.js';
import type { Update } from '../../play/session.js';
import { Quit } from '../terminal/input.js';
import { command, type Order } from '../terminal/ui.js';
import { YES_OR_NO, type App } from './app.js';
import { showHelp } from './help.js';
import { PageLive, type HostStatus } from './live-page.js';
import type { SowingMatch } from '../games/sowing/page.js';
import type { SowingView } from '../games/sowing/view.js';
import * as say from '../../messages/compiled/terminal.js';

const SAYINGS = Object.entries(GREETING_TEXT).map(([name, text], index) =>
  command(name as Greeting, String(index + 1), text),
);

export class ScreenLive {
  readonly page: PageLive;
  private told: MatchView;
  private isResultTold = false;

  constructor(
    private readonly app: App,
    private readonly sowing: SowingView,
    readonly session: LiveSession<SowingMatch>,
    hostStatus: HostStatus,
  ) {
    this.page = new PageLive(app.ui, sowing.kind, session, hostStatus);
    this.told = { ...session.view, offer: null, pie: 'off' };
    session.subscribe((update) => this.follow(update));
    app.ui.show(this.page);
    this.tellNews();
  }

  /** Carries out a command. What the host answers is told when it does. */
  async obey(order: Order<string>): Promise<void> {
    const { session, page } = this;
    const { ui } = this.app;
    page.animation.skip();
    const sown = await page.sow(order);
    // A key pressed once too often must not push the last move's explanation off the screen.
    if (sown && (ui.isPlain || session.mover?.kind === 'local')) this.warnOf(sown);
    const ask = (request: Promise<Result<unknown>>): void =>
      void request.then((answer) => this.warnOf(answer));
    switch (order.name) {
      case 'cursor':
        return page.point(order.key);
      case 'swap':
        return this.warnOf(session.swap());
      case 'accept':
        return ask(session.answer(true));
      case 'decline':
        return ask(session.asked ? session.withdraw() : session.answer(false));
      case 'withdraw':
        return ask(session.withdraw());
      case 'abort':
        if ((await ui.choose(say.askCallOff, YES_OR_NO)) === 'yes') ask(session.callOff());
        return undefined;
      case 'draw':
      case 'takeback':
      case 'rematch':
        return ask(session.offer(order.name));
      case 'resign':
        if ((await ui.choose(say.askResign, YES_OR_NO)) === 'yes') ask(session.resign());
        return undefined;
      case 'say': {
        const greeting = await ui.choose(say.askGreeting, SAYINGS);
        return greeting ? ask(session.greet(greeting)) : undefined;
      }
      case 'review':
        return this.review();
      case 'help':
        return showHelp(ui, say.howToPlay({ game: this.sowing.kind.title }), page.help());
      case 'quit':
        throw new Quit();
      default:
        return undefined;
    }
  }

  private async review(): Promise<void> {
    const [{ reviewSowing }] = await Promise.all([
      import('../games/sowing/review.js'),
      this.session.delivered(),
    ]);
    const engine = this.sowing.startEngine();
    await reviewSowing(this.app, this.sowing, engine).finally(() => engine.close());
  }

  private warnOf(answer: Result<unknown>): void {
    if (!answer.ok && answer.error.code !== 'closed')
      this.app.ui.tell(answer.error.message, 'warning');
  }

  private follow({ cause, events }: Update<unknown>): void {
    const { session, page } = this;
    const { ui } = this.app;
    if (cause === 'move') ui.tell(session.game.kind.narration.move(events, namesIn(session.game)));
    if (cause === 'move' && !ui.isPlain) page.showMove(events);
    else if (cause !== 'status') page.animation.skip();
    this.tellNews();
    if (cause !== 'status' && ui.isPlain) ui.show(page);
    ui.refresh();
  }

  private tellNews(): void {
    const { session, told } = this;
    const { view, seat, game } = session;
    const { ui } = this.app;
    this.told = view;
    for (const news of describeNews(told, view, seat)) ui.tell(news);
    if (view.offer && !told.offer) ui.tell(describeOffer(view, seat), 'good');
    if (session.canSwap && told.pie !== 'open') ui.tell(describePie(game));
    if (view.status !== 'over' || this.isResultTold) return;
    this.isResultTold = true;
    if (view.series.number > 1) ui.tell(describeSeries(view.series, namesIn(game), nearSeat(game)));
    // The session begins to keep an ending only after it has told of it.
    queueMicrotask(
      () =>
        void session
          .delivered()
          .then(() => seat !== null && this.app.offerReview(this.sowing.kind.name)),
    );
  }
}
