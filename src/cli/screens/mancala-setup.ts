// Who plays Mancala and by which rules: from a form, from flags, or as last time.
import { capitalised } from '../../core/text.js';
import { LEVELS, type Level } from '../../engines/mancala/service.js';
import {
  completeRules,
  LEFTOVERS,
  MODES,
  STONE_CHOICES,
  type Rules,
} from '../../games/mancala/rules.js';
import { FAIRNESS_NOTES, LEFTOVER_LABELS } from '../../games/mancala/rules-text.js';
import type { Preferences } from '../../player/settings.js';
import {
  againstComputer,
  madeFair,
  nearSide,
  rulesOf,
  twoPlayers,
  type MancalaSetup,
} from '../../session/mancala-save.js';
import { engineLevelIn } from '../../session/seat.js';
import { checkName } from '../../scores/name.js';
import type { Answers, Field, Ui } from '../terminal/ui.js';
import { levelField } from './mancala-ladder.js';
import type { PlayOptions } from './options.js';

const DEFAULT_LEVEL: Level = 'casual';

/** A choice between values, each with the note that explains it. */
function choice(key: string, label: string, notes: Readonly<Record<string, string>>): Field {
  const options = Object.entries(notes).map(([value, note]) => ({
    value,
    label: capitalised(value),
    note,
  }));
  return { key, label, options };
}

const FAIR_STARTS = ['none', 'pie', 'random', 'both'];

function fieldsFor({ players, mode }: Answers, level: Field): Field[] {
  return [
    choice('players', 'Players', {
      one: 'You play the computer.',
      two: 'Two people take turns at this keyboard.',
    }),
    { key: 'name', label: players === 'one' ? 'Your name' : 'First player', check: checkName },
    ...(players === 'one'
      ? [level, choice('starter', 'Who starts', { you: '', computer: '' })]
      : [{ key: 'opponent', label: 'Second player', check: checkName }]),
    choice(
      'stones',
      'Stones a pit',
      Object.fromEntries(STONE_CHOICES.map((stones) => [stones, ''])),
    ),
    choice('mode', 'Mode', {
      capture: 'A last stone in an empty pit of yours steals the stones across from it.',
      avalanche: 'A last stone in a pit that has stones picks them up, and sows on.',
    }),
    ...(mode === 'capture'
      ? [
          choice('emptyCapture', 'Steal from nothing', {
            no: 'When the pit across is empty, your stone stays where it is.',
            yes: 'When the pit across is empty, your stone goes to your store alone.',
          }),
        ]
      : []),
    choice('leftovers', 'Leftover stones', LEFTOVER_LABELS),
  ];
}

/** Scripts answer by position, so they are not asked this: flags give them a fair start. */
const FAIRNESS = choice('fairness', 'Fair start', {
  none: 'Whoever starts has the advantage.',
  pie: FAIRNESS_NOTES.pie,
  random: FAIRNESS_NOTES.randomStart,
  both: 'The pie rule, on a random board.',
});

function answersOf(setup: MancalaSetup, { name, opponent }: Preferences): Answers {
  const rules = rulesOf(setup);
  const level = engineLevelIn(setup.seats);
  return {
    players: level ? 'one' : 'two',
    name,
    opponent,
    level: level ?? DEFAULT_LEVEL,
    starter: nearSide(setup) === 'north' ? 'computer' : 'you',
    stones: STONE_CHOICES.some((stones) => stones === rules.stones) ? String(rules.stones) : '4',
    mode: rules.mode,
    emptyCapture: rules.emptyCapture ? 'yes' : 'no',
    leftovers: rules.leftovers,
    fairness: FAIR_STARTS[Number(!!setup.origin.pie) + 2 * Number(!!setup.origin.randomStart)]!,
  };
}

/** The game that flags describe, with defaults for the rest. */
export function setupFromFlags(options: PlayOptions, name: string): MancalaSetup {
  const rules: Rules = completeRules(options);
  const setup =
    options.opponent === undefined
      ? againstComputer(name, options.level ?? DEFAULT_LEVEL, rules, options.computerStarts)
      : twoPlayers(name, options.opponent, rules);
  return madeFair(setup, { pie: options.pie, randomStart: options.randomBoard });
}

/** Has the form filled in, starting from the last game's choices. Null if the player backs out. */
export async function askSetup(
  ui: Ui,
  last: MancalaSetup,
  preferences: Preferences,
): Promise<MancalaSetup | null> {
  const levels = await levelField();
  const fields = (answers: Answers): Field[] => [
    ...fieldsFor(answers, levels),
    ...(ui.isScripted ? [] : [FAIRNESS]),
  ];
  const answers = await ui.fill(
    { title: 'A new game of Mancala', fields },
    answersOf(last, preferences),
  );
  if (!answers) return null;
  const {
    players,
    name,
    opponent,
    level,
    starter,
    stones,
    mode,
    emptyCapture,
    leftovers,
    fairness,
  } = answers;
  return setupFromFlags(
    {
      opponent: players === 'two' ? opponent : undefined,
      level: LEVELS.find((known) => known === level),
      computerStarts: starter === 'computer',
      stones: Number(stones),
      mode: MODES.find((known) => known === mode),
      emptyCapture: mode === 'capture' && emptyCapture === 'yes',
      leftovers: LEFTOVERS.find((known) => known === leftovers),
      pie: fairness === 'pie' || fairness === 'both',
      randomBoard: fairness === 'random' || fairness === 'both',
    },
    name!,
  );
}
