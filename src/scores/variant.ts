// The variants that scores are ranked within, in words.
import { kindOf } from '../games/registry.js';

export function standardVariant(game: string): string {
  return kindOf({ game }).variants.standard;
}

/** `5×5`, or `6 stones, avalanche`. */
export function describeVariant(game: string, variant: string): string {
  const { words } = kindOf({ game }).variants;
  return variant
    .split('+')
    .map((part) => words?.get(part) ?? part.replace(/^(\d+)x/, '$1×').replaceAll('-', ' '))
    .join(', ');
}

/** `2048 (4×4)`. */
export function describeTable(game: string, variant = standardVariant(game)): string {
  return `${kindOf({ game }).title} (${describeVariant(game, variant)})`;
}
