// The variants that scores are ranked within, as they are written in the scores file.
import { GAME_TITLES, type GameName } from '../core/game.js';
import { DEFAULT_RULES, type Rules } from '../games/mancala/rules.js';

/** The variant that each game's tables open on. */
export const STANDARD_VARIANTS: Record<GameName, string> = { '2048': '4x4', mancala: 'standard' };

/** The variant of a 2048 size, such as `5x5`. */
export function variant2048(size: number): string {
  return `${size}x${size}`;
}

/** The rules that differ from the defaults, such as `6-stones+avalanche`, or `standard`. */
export function mancalaVariant({ stones, mode, emptyCapture, leftovers }: Rules): string {
  const differences = [
    stones !== DEFAULT_RULES.stones && `${stones}-stones`,
    mode === 'avalanche' && mode,
    // An avalanche has no steals, so this rule makes no difference there.
    mode === 'capture' && emptyCapture && 'empty-capture',
    leftovers !== DEFAULT_RULES.leftovers && `leftovers-${leftovers}`,
  ];
  return differences.filter(Boolean).join('+') || STANDARD_VARIANTS.mancala;
}

/** True for a variant that only the other game has. */
export function isOtherGamesVariant(game: GameName, variant: string): boolean {
  return (
    game === 'mancala' ? /^\d+x\d+$/ : /^(?:\d+-stones|avalanche|empty-capture|leftovers-)/
  ).test(variant);
}

const RULE_WORDS = new Map([
  ['standard', 'standard rules'],
  ['empty-capture', 'empty capture'],
  ['leftovers-emptier', 'leftovers to who ran out'],
  ['leftovers-nobody', 'leftovers to nobody'],
]);

/** A variant as people read it: `5×5`, or `6 stones, avalanche`. */
export function describeVariant(variant: string): string {
  return variant
    .split('+')
    .map((part) => RULE_WORDS.get(part) ?? part.replace(/^(\d+)x/, '$1×').replaceAll('-', ' '))
    .join(', ');
}

/** A game and variant as people read them: `2048 (4×4)`. */
export function describeTable(game: GameName, variant = STANDARD_VARIANTS[game]): string {
  return `${GAME_TITLES[game]} (${describeVariant(variant)})`;
}
