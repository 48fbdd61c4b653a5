// A sowing game on this device: turns the players' commands into calls on the session, and says what came of them.
import { setTimeout as sleep } from 'node:timers/promises';
import { describeLadderOffer } from '../../progress/ladder/wording.js';
import { messageOf, type Result } from '../../core/result.js';
import {
  describeHint,
  describeLastStep,
  describeWhyOver,
  describePie,
  describeSeriesOf,
} from '../../play/match-narration.js';
import { MatchSession } from '../../play/match-session.js';
import { keptIdOfMatch, namesIn, nearSeat, seatEntryId } from '../../play/match.js';
import { engineLevelIn } from '../../play/seat.js';
import { firstInSeries } from '../../play/series.js';
import type { Update } from '../../play/session.js';
import type { Selection } from '../../scores/ranking.js';
import { Quit } from '../terminal/input.js';
import type { Order, Ui } from '../terminal/ui.js';
import { YES_OR_NO, type App, type GameScreen } from './app.js';
import { askSetup, ladderOffer, setupFromFlags, type SowingSetup } from './match-setup.js';
import { asksForNewGame, type PlayOptions } from './options.js';
import { showHelp } from './help.js';
import { PageMatch } from './match-page.js';
import { describePlaces } from './results.js';
import { showScores } from './scores-screen.js';
import type { SowingMatch } from '../games/sowing/page.js';
import type { SowingView, TerminalEngine } from '../games/sowing/view.js';
import * as say from '../../messages/compiled/terminal.js';

/** A breath between one move's last stone and the computer's reply. */
const BREATH_MS = 450;

export class ScreenMatch implements GameScreen {
  readonly session: MatchSession<SowingMatch>;
  private readonly ui: Ui;
  private readonly page: PageMatch;
  private readonly engine: TerminalEngine;
  private seed: string | undefined;
  /** What a game's last move did, until its result has been told. */
  private finale: string | null = null;
  private wake = (): void => {};

  constructor(
    private readonly app: App,
    private readonly view: SowingView,
  ) {
    this.engine = view.startEngine();
    this.ui = app.ui;
    this.session = new MatchSession({
      ...app.portsFor(view.kind.name, view.saves),
      computer: () => Promise.resolve(this.engine.computer(this.seed)),
      pause: () => this.pause(),
    });
    this.page = new PageMatch(app.ui, view.kind, this.session);
  }

  summary(): string {
    const { kind, timeline } = this.game;
    const scores = kind.scores(timeline.state);
    return namesIn(this.game)
      .map((name, seat) => `${name} ${scores[seat]}`)
      .join(', ');
  }

  async run(options: PlayOptions = {}): Promise<void> {
    const { ui, session, page } = this;
    ui.clear();
    session.catchUp();
    this.seed = options.seed;
    if (!(await this.open(options))) return;
    this.app.reportProblem(this.view.kind.name, session);
    page.followTurn();
    const unsubscribe = session.subscribe((update) => this.follow(update));
    session.stopwatch.resume();
    try {
      for (let hasChanged = true; ;) {
        // After a failure or another page, this is what sets the computer going again.
        if (hasChanged) session.open();
        if (ui.isPlain) await this.settled();
        if (hasChanged) ui.show(page);
        if (ui.isPlain) await this.announceResult();
        const order = await ui.read(page);
        if (order.name === 'menu') return;
        hasChanged = (await this.obey(order)) || session.engineFailure !== null;
      }
    } finally {
      unsubscribe();
      session.stopwatch.pause();
      session.close();
      page.animation.skip();
    }
  }

  close(): void {
    this.engine.close();
  }

  private get game(): SowingMatch {
    return this.session.game!;
  }

  private get table(): Selection {
    return { game: this.view.kind.name, variant: this.game.kind.variants.of(this.game.origin) };
  }

  private async pause(): Promise<void> {
    if (this.ui.isPlain) return;
    await this.page.animation.finished();
    await sleep(BREATH_MS);
  }

  /** Waits for the computer and the disk, so that the next line finds the game ready for it. */
  private async settled(): Promise<void> {
    while (this.session.thinking) await new Promise<void>((resolve) => (this.wake = resolve));
    await this.session.delivered();
  }

  private async announceResult(): Promise<void> {
    const { ui, finale } = this;
    if (finale === null) return;
    this.finale = null;
    const { id } = this.game;
    const ids = [0, 1].map((seat) => seatEntryId(this.game.kind, keptIdOfMatch(this.game), seat));
    await Promise.all([this.session.delivered(), this.page.animation.finished()]);
    const places = await describePlaces(this.table, ids);
    const offer = ui.isScripted ? null : ladderOffer(this.game);
    if (this.game.id !== id) return;
    ui.clear();
    if (!ui.isPlain) ui.tell(finale);
    if (places) ui.tell(places, 'good');
    if (offer) ui.tell(`${describeLadderOffer(offer)} ${ui.isPlain ? say.typeNew : say.pressNew}`);
    else this.tellSeries();
    this.app.offerReview(this.view.kind.name);
  }

  /** Resumes the saved game or starts one. False if the player backs out instead. */
  private async open(options: PlayOptions): Promise<boolean> {
    const { ui, session, app } = this;
    const flagged = setupFromFlags(this.view.kind, options, app.preferences.value.name);
    if (asksForNewGame(options, this.view.kind.name)) {
      if (session.inProgress && !ui.isPlain) ui.show(this.page);
      if (options.new || (await this.mayDiscard())) return this.start(flagged);
    }
    if (session.inProgress) {
      ui.tell(say.savedGameGoesOn);
      this.engine.warmUp?.(this.game);
      return true;
    }
    const last = options.name === undefined && session.game ? this.suggestion() : flagged;
    // A script's first line is its first move, so plain text starts without the form.
    const setup = ui.isPlain ? last : await askSetup(ui, this.view, last, app.preferences.value);
    return setup !== null && this.start(setup);
  }

  private start(setup: SowingSetup): boolean {
    const { ui, app } = this;
    ui.clear();
    if (ui.isPlain) this.tellOfNewGame(setup);
    const started = this.session.start(setup);
    if (!started.ok) ui.tell(started.error.message, 'warning');
    else {
      const names = setup.seats.map((seat) => seat.name);
      const name = names[nearSeat(setup)]!;
      app.preferences.update(engineLevelIn(setup.seats) ? { name } : { name, opponent: names[1]! });
      this.engine.warmUp?.(this.game);
    }
    return started.ok;
  }

  private restart(): void {
    this.ui.clear();
    this.session.restart();
    if (this.ui.isPlain) this.tellOfNewGame(this.game);
    this.tellSeries();
    this.engine.warmUp?.(this.game);
  }

  private tellOfNewGame(setup: SowingSetup): void {
    const rules = setup.kind.narration.setting(setup.origin);
    this.ui.tell(say.newGameStarted({ rules }));
  }

  private tellSeries(): void {
    const series = describeSeriesOf(this.game);
    if (series) this.ui.tell(series);
  }

  private follow({ cause, events }: Update<unknown>): void {
    const { ui, session, page } = this;
    if (cause === 'move') {
      const { game } = this;
      const story = describeLastStep(game, session.computerMove);
      ui.tell(story);
      if (session.canSwap) ui.tell(describePie(game));
      this.finale = session.mover ? null : (describeWhyOver(game) ?? story);
      if (!ui.isPlain) {
        page.showMove(events);
        void this.announceResult();
      }
    } else if (cause !== 'status') page.animation.skip();
    if (cause === 'elsewhere') ui.tell(say.movedElsewhere);
    if (cause !== 'status') page.followTurn();
    if (session.engineFailure) ui.tell(session.engineFailure, 'warning');
    this.app.reportProblem(this.view.kind.name, session);
    ui.refresh();
    this.wake();
  }

  /** Carries out a command, and says whether the board is to be shown again. */
  private async obey(order: Order<string>): Promise<boolean> {
    const { ui, session, page } = this;
    page.animation.skip();
    const sown = await page.sow(order);
    if (sown) return this.sown(sown);
    switch (order.name) {
      case 'cursor':
        page.point(order.key);
        return false;
      case 'swap':
        return this.sown(session.swap());
      case 'undo': {
        const isUndone = session.undo();
        ui.tell(isUndone ? say.takenBack : say.nothingToUndo);
        return isUndone;
      }
      case 'hint':
        return this.hint();
      case 'why':
        return this.explainHint();
      case 'review':
        await session.delivered();
        return this.aside(async () =>
          (await import('../games/sowing/review.js')).reviewSowing(
            this.app,
            this.view,
            this.engine,
          ),
        );
      case 'again':
      case 'reset':
        return this.aside(async () => (await this.mayDiscard()) && this.restart());
      case 'new':
        return this.aside(() => this.startAfresh());
      case 'scores':
        await session.delivered();
        return this.aside(() => showScores(ui, this.table));
      case 'help':
        return this.aside(() =>
          showHelp(ui, say.howToPlay({ game: this.view.kind.title }), page.help()),
        );
      case 'quit':
        throw new Quit();
      default:
        return false;
    }
  }

  private sown(move: Result<unknown>): boolean {
    // A key pressed once too often must not push the last move's explanation off the screen.
    const isSpare = !move.ok && !this.ui.isPlain && this.session.mover?.kind !== 'local';
    if (!move.ok && !isSpare) this.ui.tell(move.error.message, 'warning');
    return move.ok;
  }

  private async hint(): Promise<boolean> {
    const { ui, session, page } = this;
    const told = session.askHint().then(() => {
      if (!session.hint) return;
      page.pointAt(session.hint.best);
      ui.tell(describeHint(this.game, session.hint), 'good');
    });
    if (ui.isPlain) await told;
    return false;
  }

  private async explainHint(): Promise<boolean> {
    const { ui, session, game } = this;
    const { hint } = session;
    ui.tell(say.lookingAtMoves);
    const told = Promise.all([import('../../coach/hint-reason.js'), this.engine.forReview()])
      .then(([{ reasonForHint }, engines]) => reasonForHint(game, hint!.best, engines))
      .catch((error: unknown) => `${say.noAnswer} ${messageOf(error)}`)
      .then((reason) => session.hint === hint && ui.tell(reason, 'good'));
    if (ui.isPlain) await told;
    return false;
  }

  /** Holds the computer's move while the player looks at something else. */
  private async aside(visit: () => Promise<unknown>): Promise<boolean> {
    this.session.close();
    await visit();
    return true;
  }

  private async mayDiscard(): Promise<boolean> {
    if (!this.session.inProgress) return true;
    return (await this.ui.choose(say.askGiveUp, YES_OR_NO)) === 'yes';
  }

  private async startAfresh(): Promise<void> {
    if (!(await this.mayDiscard())) return;
    const setup = await askSetup(this.ui, this.view, this.suggestion(), this.app.preferences.value);
    if (setup) this.start(setup);
  }

  /** The ladder's next game after one that counted, or else one like the last. */
  private suggestion(): SowingSetup {
    const offer = this.ui.isScripted ? null : ladderOffer(this.game);
    if (!offer) return firstInSeries(this.game);
    const flags = { level: offer.opponent.level, computerStarts: offer.seat === 1 };
    return setupFromFlags(this.view.kind, flags, this.app.preferences.value.name);
  }
}
