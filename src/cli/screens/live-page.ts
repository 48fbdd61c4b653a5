// The page of a hosted sowing game.
import { formatCountdown } from '../../core/text.js';
import { SIDES, type Side } from '../../games/sowing/board.js';
import type { SowingKind } from '../../games/sowing/kind.js';
import { MOVE_WAITING } from '../../online/connection-text.js';
import type { LiveSession } from '../../online/match/live-session.js';
import { describeWait } from '../../online/match/narration.js';
import { timeLeft } from '../../online/protocol.js';
import { describeTerms, titleOf } from '../../online/summary.js';
import { command, type Command, type Ui } from '../terminal/ui.js';
import { REVIEW } from './app.js';
import type { Section } from './help.js';
import { SowingPage, SWAP, type SowingMatch } from '../games/sowing/page.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const SAY = command('say', 'c', legends.say);
const ANSWERS = [command('accept', 'y', legends.accept), command('decline', 'n', legends.decline)];
const WITHDRAW = command('withdraw', 'n', legends.withdraw);
const OFFERS = [command('takeback', 'u', legends.takeBack), command('draw', '=', legends.draw)];
const CALL_OFF = command('abort', 'r', legends.callOff);
const RESIGN = command('resign', 'r', legends.resign);
const ALWAYS = [command('help', '?', legends.help), command('quit', 'q', legends.quit)];

/** How the connection to the host stands, and who is present. */
export interface HostStatus {
  now(): number;
  /** The clocks stand still until the host is heard again. */
  isPaused(): boolean;
  isHostAway(): boolean;
  isAway(player: string): boolean;
  /** Why the host cannot be heard, while it cannot. */
  trouble(): string | undefined;
}

export class PageLive extends SowingPage<LiveSession<SowingMatch>> {
  constructor(
    ui: Ui,
    kind: SowingKind,
    session: LiveSession<SowingMatch>,
    private readonly hostStatus: HostStatus,
  ) {
    super(ui, kind, session);
  }

  help(): Section[] {
    const text = say.playingLive;
    return [...this.kind.narration.rules(this.game.origin), { title: say.playing, text }];
  }

  title(): string {
    const { view } = this.session;
    return this.hostStatus.trouble() ?? `${titleOf(view)} · ${describeTerms(view)}`;
  }

  commands(): Command[] {
    const { seat, offered, asked, canSwap, view } = this.session;
    if (seat === null) return ALWAYS;
    const own = this.isFinished
      ? [command('rematch', 'g', legends.rematch), REVIEW]
      : [...OFFERS, view.canAbort ? CALL_OFF : RESIGN];
    // In plain text a command that is not due stays, unlisted: it may be due when the line is entered.
    const when = (isDue: boolean, commands: Command[]): Command[] =>
      isDue ? commands : this.ui.isPlain ? commands.map(({ name, keys }) => ({ name, keys })) : [];
    return [
      ...when(offered !== undefined, ANSWERS),
      ...when(asked !== undefined, [WITHDRAW]),
      ...this.sowingCommands(),
      ...when(canSwap, [SWAP]),
      ...own,
      ...when(false, [command('rematch', 'g', legends.rematch), REVIEW, RESIGN, CALL_OFF]),
      SAY,
      ...ALWAYS,
    ];
  }

  /** What the game is waiting for, beyond an ordinary move. Empty if nothing. */
  get wait(): string {
    const { view, seat, isUnanswered } = this.session;
    if (!isUnanswered) return describeWait(view, seat);
    return this.hostStatus.isHostAway() ? MOVE_WAITING : '';
  }

  override text(): string[] {
    return [...super.text(), this.wait].filter(Boolean);
  }

  protected override activity(): string {
    return this.wait && `. ${this.wait}`;
  }

  protected override nameOf(side: Side): string {
    const { view, seat } = this.session;
    const index = SIDES.indexOf(side);
    const left = timeLeft(view, index, this.hostStatus.now());
    const isAway = index !== seat && this.hostStatus.isAway(view.players[index]!);
    const isPaused = view.turn === index && !!view.clock?.deadline && this.hostStatus.isPaused();
    return [
      left !== null && formatCountdown(left),
      isPaused && say.paused,
      super.nameOf(side),
      isAway && say.away,
    ]
      .filter(Boolean)
      .join(' ');
  }
}
