// What Mancala positions and moves are worth, from the rules and the solver.
import { unwrap } from '../../../src/core/result.js';
import type { Solver } from '../../../src/games/mancala/engine/solver.js';
import { finish } from '../../../src/games/mancala/engine/work.js';
import {
  isOver,
  legalPits,
  opponentOf,
  storeOf,
  type Position,
  type Side,
} from '../../../src/games/mancala/rules/position.js';
import { sow, type MancalaEvent } from '../../../src/games/mancala/rules/sow.js';
import type * as messages from '../../../src/messages/compiled/comments-mancala.js';
import { must, type Claims } from '../audit.js';

export interface Sowing {
  readonly before: Position;
  readonly pit: number;
  readonly after: Position;
  readonly events: readonly MancalaEvent[];
}

export function sowingOf({ rules }: Solver, before: Position, pit: number): Sowing {
  must(legalPits(before).includes(pit), `pit ${pit} cannot be played`);
  const { position: after, events } = unwrap(sow(before, pit, rules));
  return { before, pit, after, events };
}

export function eventsOf<Type extends MancalaEvent['type']>(
  sowings: readonly Sowing[],
  type: Type,
): Extract<MancalaEvent, { type: Type }>[] {
  return sowings
    .flatMap(({ events }) => events)
    .filter((event): event is Extract<MancalaEvent, { type: Type }> => event.type === type);
}

/** The final lead of `side` with best play. */
export function valueFor(solver: Solver, side: Side, position: Position): number {
  const lead = storeOf(position, side) - storeOf(position, opponentOf(side));
  if (isOver(position)) return lead;
  const gain = finish(solver.search(position).best()).lower;
  return position.turn === side ? lead + gain : lead - gain;
}

/** The same for whoever opens under the pie rule, and is left with the worse side after the turn. */
export function openerValue(solver: Solver, side: Side, position: Position): number {
  if (isOver(position)) return valueFor(solver, side, position);
  if (position.turn !== side) return 0 - Math.abs(valueFor(solver, side, position));
  const sequels = legalPits(position).map((pit) => sowingOf(solver, position, pit).after);
  return Math.max(...sequels.map((after) => openerValue(solver, side, after)));
}

export interface Outcome {
  readonly outcome: string;
  readonly margin: number;
}

/** The lead that a proven outcome states. An estimate is not recognised. */
export function leadIn({ outcome, margin }: Outcome): number {
  const sign = { win: 1, draw: 0, loss: -1 }[outcome];
  must(
    sign !== undefined && sign ** 2 === Math.sign(margin),
    `"${outcome}" by ${margin} is not recognised`,
  );
  return sign * margin;
}

export type MancalaClaims<Scene> = Claims<typeof messages, Scene>;

export interface ReviewedMove {
  readonly solver: Solver;
  readonly position: Position;
  readonly played: number;
  /** Who sits where at this move. */
  readonly names: Readonly<Record<Side, string>>;
  /** A swap may follow this turn. */
  readonly isOpening: boolean;
  /** On the first move after such a turn: whether one did. */
  readonly swapped: boolean | undefined;
}

/** The two lines of Show me. */
export type Lines = Readonly<Record<'played' | 'better', readonly Sowing[]>>;

/** To the mover, of their position or of one that follows it. */
export function worthOf({ solver, position, isOpening }: ReviewedMove, reached = position): number {
  return (isOpening ? openerValue : valueFor)(solver, position.turn, reached);
}

export function worthOfPit(reviewed: ReviewedMove, pit: number): number {
  return worthOf(reviewed, sowingOf(reviewed.solver, reviewed.position, pit).after);
}

export function lossOf(reviewed: ReviewedMove): number {
  return worthOf(reviewed) - worthOfPit(reviewed, reviewed.played);
}

/** Such as `winToLoss`, if the move changed the result of best play. */
export function swingOf(reviewed: ReviewedMove): string | undefined {
  const [from, to] = [worthOf(reviewed), worthOfPit(reviewed, reviewed.played)].map(
    (value) => ['Loss', 'Draw', 'Win'][Math.sign(value) + 1]!,
  );
  return from === to ? undefined : `${from!.toLowerCase()}To${to}`;
}
