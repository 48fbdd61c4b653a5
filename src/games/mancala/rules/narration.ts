// Sentences about a Mancala game, from its events.
import { advisesSwap } from '../../../core/pie.js';
import { capitalised, counted } from '../../../core/text.js';
import type { ComputerMove, Hint, Narration, PieStage } from '../../../core/two-player.js';
import { bySide, opponentOf, pitNumber, type Position } from '../../sowing/board.js';
import { describeBoard, type Names } from '../../sowing/narration.js';
import type { MancalaRecord } from './record.js';
import { explainRules, summariseRules } from './rules-text.js';
import { completeRules } from './rules.js';
import type { MancalaEvent } from './sow.js';
import { describeOpening, describeValue } from './value-text.js';

const REASONS: Readonly<Record<string, string>> = {
  offence: 'to gain stones',
  defence: 'to guard against a steal',
  bonus: 'for a bonus turn',
};

function fateOf({ count, from, to }: MancalaEvent & { type: 'swept' }, names: Names): string {
  const stones = `the last ${count === 1 ? 'stone' : counted(count, 'stone')}`;
  if (to === null) return `nobody counts ${stones}`;
  return `${names[to]} ${to === from ? 'keeps' : 'takes'} ${stones}`;
}

/** Where a game's last move sent the stones that were left. Undefined after any other move. */
function describeSweep(events: readonly MancalaEvent[], names: Names): string | undefined {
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
  chosen?: Omit<ComputerMove, 'move'> | null,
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

function describeHint(hint: Hint, pie: PieStage): string {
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

function describeBestPit({ best, value, proven }: Hint): string {
  const outcome = describeValue(value, proven);
  if (!proven) return `Pit ${best} looks best: ${outcome} (an estimate).`;
  return value < 0
    ? `Pit ${best} is best, though it ${outcome} against perfect play.`
    : `Pit ${best} ${outcome} with best play.`;
}

export const MANCALA_NARRATION: Narration<MancalaRecord, Position, MancalaEvent> = {
  prompt: 'Pick a pit to sow its stones.',
  seekingHint: 'Looking for the best pit…',
  reset: 'The stones go back to the start, and this game is not recorded.',
  setting: (origin) => summariseRules(completeRules(origin.rules), origin),
  rules: (origin) => explainRules(completeRules(origin.rules), origin),
  board: (position, names) => describeBoard(position, bySide(names)),
  move: (events, names, choice) => describeSowing(events, bySide(names), choice),
  ending: (events, names) => describeSweep(events, bySide(names)),
  hint: describeHint,
  swapOffer: (name) => `${name} may sow, or swap sides.`,
};
