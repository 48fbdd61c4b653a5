// The page of a hosted game of Mancala.
import { formatCountdown } from '../../core/text.js';
import { SIDES, type Side } from '../../games/mancala/position.js';
import { explainRules } from '../../games/mancala/rules-text.js';
import type { LiveSession } from '../../online/mancala/live-session.js';
import { timeLeft } from '../../online/reading.js';
import { describeTerms } from '../../online/summary.js';
import { rulesOf } from '../../session/mancala-save.js';
import { command, type Command, type Ui } from '../terminal/ui.js';
import { REVIEW } from './app.js';
import type { Section } from './help.js';
import { SWAP, TablePage } from './table-mancala.js';

const SAY = command('say', 'c');
const ANSWERS = [command('accept', 'y'), command('decline', 'n')];
const IN_PLAY = [
  command('takeback', 'u', 'take back'),
  command('draw', '='),
  command('resign', 'r'),
];
const ALWAYS = [command('help', '?'), command('quit', 'q')];

/** What the host has said besides the game itself. */
export interface Surroundings {
  now(): number;
  isAway(player: string): boolean;
  /** Why the host cannot be heard, while it cannot. */
  trouble(): string | undefined;
}

export class PageLiveMancala extends TablePage<LiveSession> {
  constructor(
    ui: Ui,
    session: LiveSession,
    private readonly surroundings: Surroundings,
  ) {
    super(ui, session);
  }

  help(): Section[] {
    const text =
      'A pit’s number sows it. The host keeps the game, so you can quit and join again; a clock runs on meanwhile.';
    return [...explainRules(rulesOf(this.game), this.game.origin), { title: 'Playing', text }];
  }

  title(): string {
    return this.surroundings.trouble() ?? `Live Mancala · ${describeTerms(this.session.view)}`;
  }

  commands(): Command[] {
    const { seat, offered, canSwap } = this.session;
    if (seat === null) return ALWAYS;
    const own = this.isFinished ? [command('rematch', 'g'), REVIEW] : IN_PLAY;
    // Plain text reads a line by the commands that there were before it was typed.
    const when = (isDue: boolean, commands: Command[]): Command[] =>
      isDue ? commands : this.ui.isPlain ? commands.map(({ name, keys }) => ({ name, keys })) : [];
    return [
      ...when(offered !== undefined, ANSWERS),
      ...this.sowingCommands(),
      ...when(canSwap, [SWAP]),
      ...own,
      ...when(false, [command('rematch', 'g'), REVIEW]),
      SAY,
      ...ALWAYS,
    ];
  }

  protected override nameOf(side: Side): string {
    const { view, seat } = this.session;
    const index = SIDES.indexOf(side);
    const left = timeLeft(view, index, this.surroundings.now());
    const isAway = index !== seat && this.surroundings.isAway(view.players[index]!);
    return [left !== null && formatCountdown(left), super.nameOf(side), isAway && '(away)']
      .filter(Boolean)
      .join(' ');
  }
}
