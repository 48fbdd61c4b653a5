// What every game has in its menu and its header.
import * as say from '../../../messages/compiled/common.js';
import type { SaveProblem } from '../../../play/saver.js';
import { go } from '../../platform/location.js';
import type { Action } from '../../ui/button.js';
import type { Warning } from '../../ui/screen.js';
import { mayAssist } from './assistance.js';

export function helpItem(onClick: () => void): Action {
  return { label: say.howToPlay, icon: 'help', onClick };
}

export function scoresItem(href: string): Action {
  return { label: say.highScores, icon: 'trophy', href };
}

interface Analysing {
  game: string;
  href: string;
  /** Makes the link on demand, where it holds the whole game and is too slow to make in advance. */
  wholeGame?: () => Promise<string>;
  /** True if the game is not yet assisted, so that following the link would mark it. */
  isScoreClean: boolean;
  /** Asks in place of the usual question about a marked score, where more is at stake. */
  ask?: () => Promise<boolean>;
  session: { markAssisted(): void };
  disabled?: boolean;
}

/** The way from a game to its analysis board, which counts as help. */
export function analyseItem(analysing: Analysing): Action {
  const { game, href, wholeGame, isScoreClean, ask, session, disabled } = analysing;
  const follow = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await (ask?.() ?? mayAssist(game, isScoreClean, say.analyse)))) return;
    if (isScoreClean) session.markAssisted();
    go((await wholeGame?.().catch(() => undefined)) ?? href);
  };
  return {
    label: say.analyse,
    icon: 'search',
    href,
    disabled,
    onClick: (event) => (isScoreClean || wholeGame) && void follow(event),
  };
}

/** A screen's `warning`, for as long as its game is not being saved. */
export function unsavedWarning(problem: SaveProblem | null): Warning | undefined {
  return problem?.kind === 'unsaved'
    ? { label: say.notSaved, details: problem.message }
    : undefined;
}
