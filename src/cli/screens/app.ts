// What the screens of terminal play share: the terminal, storage and each game's session.
import { randomBytes } from 'node:crypto';
import { GAME_TITLES, type GameName } from '../../core/game.js';
import { messageOf } from '../../core/result.js';
import { openDevice, savesFolder } from '../../node/saves/device.js';
import { keepGame, listKeptGames } from '../../node/saves/kept-games.js';
import { preferencesOf } from '../../node/saves/preferences.js';
import { addScores } from '../../node/scores/store.js';
import type { KeptGame } from '../../play/kept-game.js';
import type { PlayPorts } from '../../play/ports.js';
import type { SaveCollection } from '../../play/save.js';
import type { SaveProblem } from '../../play/saver.js';
import type { Input } from '../terminal/input.js';
import { command, type Ui } from '../terminal/ui.js';
import type { PlayOptions } from './options.js';
import { reviewCommand, shellPath } from './results.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

export const COMMON_COMMANDS = [
  command('scores', 't', legends.topScores),
  command('help', '?', legends.help),
  command('menu', 'm escape', legends.menu),
  command('quit', 'q', legends.quit),
];

export const REVIEW = command('review', 'v', legends.review);
/** After a hint. */
export const WHY = command('why', 'e', legends.why);

/** The answers to a question that would discard something. Enter is the safe one. */
export const YES_OR_NO = [command('yes', 'y', legends.yes), command('no', 'n enter', legends.no)];

export class App {
  readonly device = openDevice();
  readonly preferences = preferencesOf(this.device);
  /** The game of each kind that finished last in this run, and its file. */
  readonly finished = new Map<GameName, KeptGame>();
  readonly keptFiles = new Map<GameName, string>();
  /** Why the latest result could not be written; it waits in its save meanwhile. */
  readonly deliveryFailures = new Map<string, string>();
  /** Those that have been shown. */
  readonly screens = new Map<GameName, GameScreen>();
  private readonly reported = new WeakSet<SaveProblem>();

  constructor(
    readonly ui: Ui,
    readonly input: Input,
    readonly views: Readonly<Record<GameName, GameLauncher>>,
  ) {}

  async screenOf(game: GameName): Promise<GameScreen> {
    if (!this.screens.has(game)) this.screens.set(game, await this.views[game].open(this));
    return this.screens.get(game)!;
  }

  portsFor<Play>(game: GameName, saves: SaveCollection<Play>): PlayPorts<Play> {
    return {
      store: this.device.open(saves, '', saves.document),
      addScores: (entries) =>
        this.deliver(say.scoreNotStored({ game: GAME_TITLES[game] }), `${game} score`, () =>
          addScores(entries),
        ),
      history: {
        keep: (kept) =>
          this.deliver(say.gameNotStored({ game: GAME_TITLES[game] }), `${game} game`, async () => {
            this.finished.set(game, kept);
            this.keptFiles.delete(game);
            this.keptFiles.set(game, await keepGame(kept));
          }),
        list: listKeptGames,
      },
      newId: () => randomBytes(6).toString('hex'),
      now: () => new Date().toISOString(),
    };
  }

  /** Tells the player of a session's problem with saving, unless that has been done. */
  reportProblem(game: GameName, { problem }: GameScreen['session']): void {
    if (problem === null || this.reported.has(problem)) return;
    this.reported.add(problem);
    const place =
      problem.kind === 'set-aside' ? ` ${say.seeFolder({ path: shellPath(savesFolder()) })}` : '';
    this.ui.tell(`${GAME_TITLES[game]}: ${problem.message}${place}`, 'warning');
  }

  /** Says how to review the game that has just been delivered. */
  offerReview(game: GameName): void {
    const file = this.keptFiles.get(game);
    if (!this.ui.isPlain) this.ui.tell(say.pressToReview);
    else if (file) this.ui.tell(say.reviewWith({ command: reviewCommand(file) }));
  }

  private async deliver(
    warning: string,
    what: string,
    write: () => Promise<unknown>,
  ): Promise<boolean> {
    try {
      await write();
      this.deliveryFailures.delete(what);
      return true;
    } catch (error) {
      const message = `${warning} ${messageOf(error)}`;
      this.deliveryFailures.set(what, message);
      this.ui.tell(message, 'warning');
      return false;
    }
  }
}

export interface GameLauncher {
  /** For the menu, while no game is in progress. */
  readonly blurb: string;
  open(app: App): Promise<GameScreen>;
}

export interface GameScreen {
  readonly session: {
    readonly problem: SaveProblem | null;
    readonly inProgress: boolean;
    delivered(): Promise<void>;
  };
  /** The game in progress in a few words, for the menu. */
  summary(): string;
  /** Plays until the player asks for the menu. */
  run(options?: PlayOptions): Promise<void>;
  close(): void;
}
