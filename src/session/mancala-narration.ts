// Sentences about a Mancala game, from its events.
import { capitalised, counted } from '../core/text.js';
import type { Analysis, ChosenMove } from '../engines/mancala/service.js';
import type { MancalaTimeline } from '../games/mancala/game.js';
import type { PieStage } from '../games/mancala/pie.js';
import {
  isOver,
  isStore,
  leaderOf,
  opponentOf,
  ownerOf,
  pitHole,
  pitNumber,
  PITS,
  SIDES,
  storeOf,
  type Position,
  type Side,
} from '../games/mancala/position.js';
import type { MancalaEvent } from '../games/mancala/sow.js';
import { describeOpening, describeValue } from '../games/mancala/value-text.js';
import { describeEarlyEnd, type EarlyEnd } from './early-end.js';
import type { Series } from './series.js';

type Names = Readonly<Record<Side, string>>;

const REASONS: Record<NonNullable<ChosenMove['reason']>, string> = {
  offence: 'to gain stones',
  defence: 'to guard against a steal',
  bonus: 'for a bonus turn',
};

/** A hole's name: `Ada’s pit 3` or `Ada’s store`. */
export function describeHole(hole: number, names: Names): string {
  return `${names[ownerOf(hole)]}’s ${isStore(hole) ? 'store' : `pit ${pitNumber(hole)}`}`;
}

/** Every count on the board, the mover's side first. */
export function describeBoard(position: Position, names: Names): string {
  const describeSide = (side: Side): string => {
    const pits = PITS.map((pit) => position.holes[pitHole(side, pit)]).join(', ');
    return `${names[side]}’s pits: ${pits}. Store: ${storeOf(position, side)}.`;
  };
  return `${describeSide(position.turn)} ${describeSide(opponentOf(position.turn))}`;
}

function fateOf({ count, from, to }: MancalaEvent & { type: 'swept' }, names: Names): string {
  const stones = `the last ${count === 1 ? 'stone' : counted(count, 'stone')}`;
  if (to === null) return `nobody counts ${stones}`;
  return `${names[to]} ${to === from ? 'keeps' : 'takes'} ${stones}`;
}

/** Where a game's last move sent the stones that were left. Undefined after any other move. */
export function describeSweep(events: readonly MancalaEvent[], names: Names): string | undefined {
  const sweep = events.find((event) => event.type === 'swept');
  if (!sweep) return undefined;
  return `${sweep.to === null ? capitalised(fateOf(sweep, names)) : fateOf(sweep, names)}.`;
}

function describeEvent(event: MancalaEvent, names: Names): string[] {
  switch (event.type) {
    case 'stole':
      return event.count === 1
        ? [`${names[event.side]} stores the last stone, which landed in an empty pit.`]
        : [
            `${names[event.side]} steals ${event.count}: the last stone landed in an empty pit, across from ${event.count - 1}.`,
          ];
    case 'bonus':
      return ['The last stone landed in the store: bonus turn!'];
    case 'swept':
      return [`${names[opponentOf(event.from)]}’s side is empty, so ${fateOf(event, names)}.`];
    default:
      return [];
  }
}

/** What a move did, and why stones went where they did. `chosen` adds the computer's remarks. */
export function describeSowing(
  events: readonly MancalaEvent[],
  names: Names,
  chosen?: ChosenMove | null,
): string {
  const [first, ...relays] = events.filter((event) => event.type === 'lifted');
  if (first === undefined) return '';
  const consequences = events.flatMap((event) => describeEvent(event, names));
  const remarks = [
    relays.length > 0 && `, and sows on ${relays.length === 1 ? 'once' : `${relays.length} times`}`,
    chosen?.reason && consequences.length === 0 && `, ${REASONS[chosen.reason]}`,
    chosen?.proven === false && ' (its best guess)',
  ];
  const opening = `${names[first.side]} sows ${first.count} from pit ${pitNumber(first.hole)}${remarks.filter(Boolean).join('')}.`;
  return [opening, ...consequences].join(' ');
}

/** Whose turn it is, or how the game ended. The side `you` is spoken to, if it has won. */
export function describeStanding(
  position: Position,
  names: Names,
  earlyEnd?: EarlyEnd,
  you?: Side,
): string {
  if (earlyEnd)
    return describeEarlyEnd(earlyEnd, [names.south, names.north], you && SIDES.indexOf(you));
  if (!isOver(position)) return `${names[position.turn]}’s turn`;
  const winner = leaderOf(position);
  if (winner === null) return `A draw, ${storeOf(position, 'south')} each`;
  const wins = winner === you ? 'You win' : `${names[winner]} wins`;
  return `${wins} ${storeOf(position, winner)} to ${storeOf(position, opponentOf(winner))}`;
}

/** How a game ended, or how far an unfinished one got. */
export function describeResult({ state, moves }: MancalaTimeline, names: Names): string {
  const length = counted(moves.length, 'move');
  return isOver(state)
    ? `${describeStanding(state, names)}, in ${length}.`
    : `Unfinished after ${length}.`;
}

/** For a swap that has just been made. */
export function describeSwap({ turn }: Position, names: Names): string {
  return `${names[opponentOf(turn)]} swaps sides, and takes over that opening. ${names[turn]} replies to it.`;
}

/** What the pie rule means for the player to move. Empty once it means nothing. */
export function describePie(pie: PieStage, { turn }: Position, names: Names): string {
  if (pie === 'ahead') return `${names[opponentOf(turn)]} may swap sides after this turn.`;
  return pie === 'open' ? `${names[turn]} may sow, or swap sides.` : '';
}

/** `Series: Ada 2, Bo 1, 1 draw.` */
export function describeSeries({ wins, draws }: Series, names: Names, first: Side): string {
  const scores = [first, opponentOf(first)].map(
    (side) => `${names[side]} ${wins[SIDES.indexOf(side)]}`,
  );
  return `Series: ${[...scores, ...(draws > 0 ? [counted(draws, 'draw')] : [])].join(', ')}.`;
}

/** Whether a hint is to take the other side, and not to sow. */
export function advisesSwap({ value }: Analysis, pie: PieStage): boolean {
  return pie === 'open' && value < 0;
}

export function describeHint(hint: Analysis, pie: PieStage = 'off'): string {
  const { best, value, proven } = hint;
  const basis = proven ? '' : ' (an estimate)';
  if (pie === 'ahead')
    return `Pit ${best} opens most evenly: ${describeOpening(value, proven)}${basis}.`;
  if (advisesSwap(hint, pie)) {
    const outcome = describeValue(-value, proven);
    return `Swap: the other side ${proven ? `${outcome} with best play` : `looks ${outcome}`}${basis}.`;
  }
  return (pie === 'open' ? 'Keep your side. ' : '') + describeBestPit(hint);
}

function describeBestPit({ best, value, proven }: Analysis): string {
  const outcome = describeValue(value, proven);
  if (!proven) return `Pit ${best} looks best: ${outcome} (an estimate).`;
  return value < 0
    ? `Pit ${best} is best, though it ${outcome} against perfect play.`
    : `Pit ${best} ${outcome} with best play.`;
}
