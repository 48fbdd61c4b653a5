// The page of a sowing game on this device.
import { MatchSession } from '../../play/match-session.js';
import { command, type Command } from '../terminal/ui.js';
import { COMMON_COMMANDS, REVIEW, WHY } from './app.js';
import type { Section } from './help.js';
import { SowingPage, SWAP, type SowingMatch } from '../games/sowing/page.js';
import * as say from '../../messages/compiled/terminal.js';
import * as legends from '../../messages/compiled/terminal-keys.js';

const NEW_GAME = command('new', 'n', legends.newGame);
const IN_PLAY = [
  command('undo', 'u z', legends.undo),
  command('hint', 'h', legends.hint),
  command('reset', 'r', legends.reset),
];

export class PageMatch extends SowingPage<MatchSession<SowingMatch>> {
  help(): Section[] {
    const text = this.ui.isPlain ? say.playingInPlain : say.playingOnScreen;
    return [...this.kind.narration.rules(this.game.origin), { title: say.playing, text }];
  }

  title(): string {
    const unsaved = this.session.problem?.kind === 'unsaved' ? ` · ${say.notBeingSaved}` : '';
    return `${this.kind.title} · ${this.kind.narration.setting(this.game.origin)}${unsaved}`;
  }

  commands(): Command[] {
    const sowing = this.sowingCommands();
    if (this.isFinished)
      return [
        command('again', 'g', legends.playAgain),
        REVIEW,
        NEW_GAME,
        ...sowing,
        ...COMMON_COMMANDS,
      ];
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
    return this.session.thinking ? `: ${say.thinking}` : '';
  }
}
