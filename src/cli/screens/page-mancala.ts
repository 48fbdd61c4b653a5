// The page of a game of Mancala on this device.
import { pitHole } from '../../games/mancala/position.js';
import { explainRules, summariseRules } from '../../games/mancala/rules-text.js';
import { rulesOf, type MancalaMatch } from '../../session/mancala-save.js';
import { MatchSession } from '../../session/match-session.js';
import { command, type Command } from '../terminal/ui.js';
import { COMMON_COMMANDS, REVIEW, WHY } from './app.js';
import type { Section } from './help.js';
import { SWAP, TablePage } from './table-mancala.js';

const NEW_GAME = command('new', 'n', 'new game');
const IN_PLAY = [command('undo', 'u z'), command('hint', 'h'), command('reset', 'r')];

export class PageMancala extends TablePage<MatchSession<MancalaMatch>> {
  help(): Section[] {
    const text = this.ui.isPlain
      ? 'Type a pit’s number; pit 6 is next to your store. Your pit 1 is across from the other side’s pit 6. An empty line prints the board again.'
      : 'Press a pit’s number, or point at it and press Enter. A game with undo or a hint is ranked, and marked as assisted. Every move is saved.';
    return [...explainRules(rulesOf(this.game), this.game.origin), { title: 'Playing', text }];
  }

  title(): string {
    const unsaved = this.session.problem?.kind === 'unsaved' ? ' · not being saved' : '';
    return `Mancala · ${summariseRules(rulesOf(this.game), this.game.origin)}${unsaved}`;
  }

  commands(): Command[] {
    const sowing = this.sowingCommands();
    if (this.isFinished)
      return [command('again', 'g', 'play again'), REVIEW, NEW_GAME, ...sowing, ...COMMON_COMMANDS];
    return [
      ...sowing,
      ...(this.session.canSwap ? [SWAP] : []),
      ...IN_PLAY,
      ...(this.session.canExplainHint ? [WHY] : []),
      NEW_GAME,
      ...COMMON_COMMANDS,
    ];
  }

  protected override hinted(): number | null {
    const pit = this.session.hintedMove;
    return pit === undefined ? null : pitHole(this.game.timeline.state.turn, pit);
  }

  protected override activity(): string {
    return this.session.thinking ? ': thinking…' : '';
  }
}
