// Oware's description of itself.
import { GAME_TITLES } from '../../core/game.js';
import type { Opponent } from '../../core/two-player.js';
import * as say from '../../messages/compiled/oware.js';
import { opponentOf, pitHole, PITS, SIDES, storeHole, storeOf } from '../sowing/board.js';
import type { Movement, SowingKind } from '../sowing/kind.js';
import { SIDE_NAMES } from '../sowing/narration.js';
import { LEVELS, type Level } from './opponents.js';
import type { OwareState } from './rules/game.js';
import { OWARE_NARRATION } from './rules/narration.js';
import { isOver } from './rules/position.js';
import {
  OWARE_RECORD_SCHEMA,
  owareRecord,
  replayOware,
  RULES_SCHEMA,
  type OwareRecord,
} from './rules/record.js';
import type { OwareEvent } from './rules/sow.js';

const CHARACTERS: Record<Level, Omit<Opponent, 'level'>> = {
  beginner: { animal: 'chick', name: say.beginner, style: say.beginnerStyle },
  rowdy: { animal: 'puppy', name: say.rowdy, style: say.rowdyStyle },
  hasty: { animal: 'hare', name: say.hasty, style: say.hastyStyle },
  hungry: { animal: 'piglet', name: say.hungry, style: say.hungryStyle },
  wary: { animal: 'tortoise', name: say.wary, style: say.waryStyle },
  thrifty: { animal: 'squirrel', name: say.thrifty, style: say.thriftyStyle },
  casual: { animal: 'cat', name: say.casual, style: say.casualStyle },
  artful: { animal: 'fox', name: say.artful, style: say.artfulStyle },
  strong: { animal: 'bear', name: say.strong, style: say.strongStyle },
  expert: { animal: 'owl', name: say.expert, style: say.expertStyle },
  master: { animal: 'dragon', name: say.master, style: say.masterStyle },
};

const STANDARD = 'abapa';

function movementsOf(event: OwareEvent): Movement[] {
  switch (event.type) {
    case 'lifted':
    case 'sown':
      return [event];
    case 'fed':
      return [{ type: 'noted', holes: PITS.map((pit) => pitHole(opponentOf(event.side), pit)) }];
    case 'grand-slam':
      return [{ type: 'noted', holes: event.chain }];
    case 'captured':
      return [{ type: 'captured', from: event.chain, to: storeHole(event.side) }];
    case 'swept': {
      const from = PITS.map((pit) => pitHole(event.side, pit));
      return [{ type: 'swept', from, to: storeHole(event.side) }];
    }
    default:
      return [];
  }
}

export const OWARE_KIND: SowingKind<OwareRecord, OwareState, OwareEvent> = {
  name: 'oware',
  title: GAME_TITLES.oware,
  aliases: ['abapa', 'oware abapa', 'awale', 'awalé', 'awari'],
  seats: ['South', 'North'],
  seatNames: SIDE_NAMES,
  recordSchema: OWARE_RECORD_SCHEMA,
  variants: {
    label: say.rulesLabel,
    standard: STANDARD,
    own: /^abapa$/,
    words: new Map([[STANDARD, say.standard]]),
    of: () => STANDARD,
    expand: (word) => (word === 'abapa rules' ? STANDARD : undefined),
  },
  replay: replayOware,
  seatToMove: (state) => (isOver(state) ? null : SIDES.indexOf(state.turn)),
  scores: (state) => SIDES.map((side) => storeOf(state, side)),
  letters: PITS.join(''),
  rulesSchema: RULES_SCHEMA,
  opponents: LEVELS.map((level) => ({ level, ...CHARACTERS[level] })),
  defaultLevel: 'hungry' satisfies Level,
  narration: OWARE_NARRATION,
  newRecord: () => owareRecord(),
  piece: 'seed',
  movementsOf: (events) => events.flatMap(movementsOf),
};
