// The openings of a match: a few random sowings each.
import type { Game } from '../../../core/game.js';
import { createDice, type Dice } from '../../../core/random.js';
import { unwrap } from '../../../core/result.js';
import { advance, startTimeline, type Timeline } from '../../../core/timeline.js';
import type { Position } from '../board.js';

/** A sowing game from its usual start. */
export type Played<S extends Position> = Timeline<S, number, unknown>;

const LEAST_SOWINGS = 2;
const ATTEMPTS = 20;

const keyOf = ({ holes, turn }: Position): string => `${holes.join()} ${turn}`;

/** A random game, as far as its first position that is not `used`, if it has one. */
function unusedOpening<S extends Position>(
  played: Played<S>,
  dice: Dice,
  used: Set<string>,
): Played<S> | undefined {
  while (!played.game.isOver(played.state)) {
    if (played.moves.length >= LEAST_SOWINGS && !used.has(keyOf(played.state))) return played;
    const pits = played.game.legalMoves(played.state);
    played = unwrap(advance(played, pits[dice.int(pits.length)]!));
  }
  return undefined;
}

/**
 * Without end, and longer as the short ones are used up. A repeat would only repeat the games of
 * players who use no chance, so there is none until new ones are hard to find.
 */
export function* variedOpenings<S extends Position>(
  game: Game<S, number, unknown>,
  start: S,
  seed: string,
): Generator<Played<S>, never> {
  const dice = createDice(`${seed} openings`);
  const used = new Set<string>();
  for (let misses = 0; ;) {
    const opening = unusedOpening(startTimeline(game, start), dice, used);
    if (opening) {
      used.add(keyOf(opening.state));
      misses = 0;
      yield opening;
    } else if (++misses % ATTEMPTS === 0) used.clear();
  }
}
