// The variants that scores are ranked within, in words.
import type { GameName } from '../core/game.js';
import { kindOf } from '../games/registry.js';

export function standardVariant(game: GameName): string {
  return kindOf({ game }).variants.standard;
}

/** `5×5`, or `6 stones, avalanche`. */
export function describeVariant(game: GameName, variant: string): string {
  const { words } = kindOf({ game }).variants;
  return variant
    .split('+')
    .map((part) => words?.get(part) ?? part.replace(/^(\d+)x/, '$1×').replaceAll('-', ' '))
    .join(', ');
}

/** `2048 (4×4)`. */
export function describeTable(game: GameName, variant = standardVariant(game)): string {
  return `${kindOf({ game }).title} (${describeVariant(game, variant)})`;
}
