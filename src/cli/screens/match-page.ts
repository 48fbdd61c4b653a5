// The page of a sowing game on this device.
import { MatchSession } from '../../play/match-session.js';
import { command, type Command } from '../terminal/ui.js';
import { COMMON_COMMANDS, REVIEW, WHY } from './app.js';
import type { Section } from './help.js';
import { SowingPage, SWAP, type SowingMatch } from '../games/sowing/page.js';

const NEW_GAME = command('new', 'n', 'new game');
const IN_PLAY = [command('undo', 'u z'), command('hint', 'h'), command('reset', 'r')];

export class PageMatch extends SowingPage<MatchSession<SowingMatch>> {
  help(): Section[] {
    const text = this.ui.isPlain
      ? 'Type a pit’s number; pit 6 is next to your store. Your pit 1 is across from the other side’s pit 6. An empty line prints the board again.'
      : 'Press a pit’s number, or point at it and press Enter. A game with undo or a hint is ranked, and marked as assisted. Every move is saved.';
    return [...this.kind.narration.rules(this.game.origin), { title: 'Playing', text }];
  }

  title(): string {
    const unsaved = this.session.problem?.kind === 'unsaved' ? ' · not being saved' : '';
    return `${this.kind.title} · ${this.kind.narration.setting(this.game.origin)}${unsaved}`;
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

  protected override activity(): string {
    return this.session.thinking ? ': thinking…' : '';
  }
}
