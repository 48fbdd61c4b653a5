// A review in words, the same in the browser and the terminal.
import type { GameName } from '../../core/game.js';
import { formatNumber } from '../../core/text.js';
import { WORDING_2048 } from './2048/wording.js';
import type { Subject, Wording } from './judge.js';
import { MANCALA_WORDING } from './mancala/wording.js';
import type { Verdict } from './verdict.js';

const WORDINGS: Record<GameName, Wording> = { mancala: MANCALA_WORDING, '2048': WORDING_2048 };

export function wordingOf({ game }: { readonly game: GameName }): Wording {
  return WORDINGS[game];
}

/** Such as `93.1%`. */
export function formatAccuracy(accuracy: number): string {
  return `${accuracy === 100 ? accuracy : accuracy.toFixed(1)}%`;
}

/** Such as `2 blunders, 1 inaccuracy`. `space` follows each number. */
export function countErrors(verdicts: readonly Verdict[], space = ' '): string {
  const nouns = { blunder: 'blunders', mistake: 'mistakes', inaccuracy: 'inaccuracies' };
  const counts = Object.entries(nouns).flatMap(([noun, plural]) => {
    const count = verdicts.filter(({ grade }) => grade === noun).length;
    return count > 0 ? [formatNumber(count) + space + (count === 1 ? noun : plural)] : [];
  });
  return counts.join(', ') || 'no mistakes';
}

/** Such as `Move 7, Ada`. */
export function nameMove(index: number, { players }: Subject, seat?: number): string {
  const who = seat !== undefined && players.length > 1 ? `, ${players[seat]!.name}` : '';
  return `Move ${formatNumber(index + 1)}${who}`;
}

export function describeBadLuck(verdict: Verdict | undefined): string | undefined {
  return verdict?.badLuck === undefined ? undefined : wordingOf(verdict).badLuck?.(verdict);
}
