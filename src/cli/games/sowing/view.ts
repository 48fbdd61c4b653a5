// What a sowing game supplies to be played in the terminal.
import type { ReviewEngines } from '../../../coach/review/review.js';
import type { GameName } from '../../../core/game.js';
import type { Computer, TwoPlayerRecord } from '../../../core/two-player.js';
import type { SowingKind } from '../../../games/sowing/kind.js';
import type { Match } from '../../../play/match.js';
import type { SaveCollection } from '../../../play/save.js';
import type { Answers, FormField } from '../../terminal/ui.js';
import type { PlayOptions } from '../../screens/options.js';
import type { SowingMatch } from './page.js';

/** A game's engine, in a thread of its own. */
export interface TerminalEngine {
  /** With a `seed`, the same input gets the same replies. */
  computer(seed: string | undefined): Computer;
  forReview(): Promise<ReviewEngines>;
  /** Gets ready for a game that has just been opened, while the player thinks. */
  warmUp?(game: Match): void;
  close(): void;
}

/** The questions about the rules, in the form that starts a game. */
export interface RulesForm {
  fields(answers: Answers, isScripted: boolean): FormField[];
  answersOf(origin: TwoPlayerRecord): Answers;
  /** The flags that say the same. A house rule's flag has the rule's name. */
  flagsOf(answers: Answers): PlayOptions;
}

export interface SowingView {
  readonly kind: SowingKind<TwoPlayerRecord & { readonly game: GameName }>;
  readonly saves: SaveCollection<SowingMatch>;
  readonly rulesForm?: RulesForm;
  startEngine(): TerminalEngine;
}
