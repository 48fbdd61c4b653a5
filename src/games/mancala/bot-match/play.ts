// Plays a match between two contestants: each opening once from each seat.
import { fail, ok, type Failure, type Result } from '../../../core/result.js';
import { formatPosition } from '../rules/notation.js';
import { isOver, leaderOf, PITS, type Position, type Side } from '../rules/position.js';
import { mancalaRecord, type MancalaRecord } from '../rules/record.js';
import type { Rules } from '../rules/rules.js';
import { sow } from '../rules/sow.js';

/** Chooses a pit. A failure forfeits the game, and its message follows the player's name. */
export type Contestant = (
  position: Position,
  seed: string,
) => Result<number> | Promise<Result<number>>;

export interface MatchPlan {
  readonly rules: Rules;
  readonly games: number;
  readonly seed: string;
  readonly openings: Iterator<Position, never>;
}

/** A game, as the first contestant saw it. */
export interface BotGame {
  /** From 1. */
  readonly number: number;
  readonly side: Side;
  readonly result: 'win' | 'draw' | 'loss';
  /** It starts from the opening, and after a forfeit is unfinished. */
  readonly record: MancalaRecord;
  readonly end: Position;
  /** Why the side to move at the `end` lost. */
  readonly forfeit?: Failure;
}

function afterPit(position: Position, pit: number, rules: Rules): Result<Position> {
  const sown = sow(position, pit, rules);
  if (sown.ok) return ok(sown.value.position);
  const why = PITS.some((each) => each === pit) ? 'is empty' : 'is not from 1 to 6';
  return fail('illegal-pit', `answered pit ${pit}, which ${why}`);
}

async function playGame(
  [first, second]: readonly [Contestant, Contestant],
  { rules, seed }: MatchPlan,
  number: number,
  opening: Position,
): Promise<BotGame> {
  const side: Side = number % 2 === 1 ? 'south' : 'north';
  let [end, moves] = [opening, ''];
  const ended = (result: BotGame['result']): BotGame => ({
    number,
    side,
    result,
    record: mancalaRecord(rules, moves, formatPosition(opening)),
    end,
  });
  while (!isOver(end)) {
    const isFirst = end.turn === side;
    const forfeited = (forfeit: Failure): BotGame => ({
      ...ended(isFirst ? 'loss' : 'win'),
      forfeit,
    });
    const pit = await (isFirst ? first : second)(end, `${seed} ${number}`);
    if (!pit.ok) return forfeited(pit.error);
    const after = afterPit(end, pit.value, rules);
    if (!after.ok) return forfeited(after.error);
    [end, moves] = [after.value, moves + pit.value];
  }
  const winner = leaderOf(end);
  return ended(winner === null ? 'draw' : winner === side ? 'win' : 'loss');
}

export async function* playMatch(
  contestants: readonly [Contestant, Contestant],
  plan: MatchPlan,
): AsyncGenerator<BotGame> {
  for (let number = 1; number <= plan.games; number += 2) {
    const opening = plan.openings.next().value;
    yield playGame(contestants, plan, number, opening);
    if (number < plan.games) yield playGame(contestants, plan, number + 1, opening);
  }
}
