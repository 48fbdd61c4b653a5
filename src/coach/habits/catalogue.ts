// The habits that the coach can name, each a group of the reasons that a review gives.
import type { GameName } from '../../core/game.js';
import type { TiltReason } from '../../games/2048/judge/faults.js';
import type { SowingReason } from '../../games/mancala/judge/reason.js';

export interface Habit<Kind extends string = string> {
  readonly title: string;
  readonly advice: string;
  readonly kinds: readonly Kind[];
  /** Words shown after its share of the cost, if that share includes later errors that it caused. */
  readonly counting?: string;
}

const MANCALA_HABITS: readonly Habit<SowingReason['kind']>[] = [
  {
    title: 'Leaving stones open to a steal',
    advice:
      'Before you sow, look at each empty pit across from you. Could a last stone land in it?',
    kinds: ['allowedSteal'],
  },
  {
    title: 'Missing steals',
    advice: 'Look at your empty pits. Can you end a move in one, across from a full pit?',
    kinds: ['missedSteal'],
  },
  {
    title: 'Missing bonus turns',
    advice: 'Count each pit’s way to your store. If several end there, sow the nearest first.',
    kinds: ['missedBonuses'],
  },
  {
    title: 'Giving away bonus turns',
    advice:
      'See which of your opponent’s pits would end in their store. One more stone spoils the count.',
    kinds: ['allowedBonuses'],
  },
  {
    title: 'Losing the ending',
    advice: 'When few stones are left, count who runs out first, and who then gets the rest.',
    kinds: ['allowedSweep', 'missedSweep'],
  },
  {
    title: 'Falling behind in the store',
    advice: 'Count what each move puts in your store, and what the reply puts in theirs.',
    kinds: ['allowedStoring', 'missedStoring'],
  },
];

const HABITS_2048: readonly Habit<TiltReason['kind']>[] = [
  {
    title: 'Giving up the corner',
    advice: 'Keep your largest tile in one corner, and its row full, so that it cannot slide.',
    kinds: ['leftCorner', 'missedCorner'],
    counting: 'counting those made before the tile was back',
  },
  {
    title: 'Breaking your chain',
    advice:
      'Keep each large tile next to the one twice its size. Before a tilt, see which of them would move.',
    kinds: ['brokeChain', 'displaced'],
  },
  {
    title: 'Missing merges',
    advice:
      'On a crowded board, look first for a tilt that joins two equal tiles or brings them side by side.',
    kinds: ['missedMerge', 'missedPair'],
  },
  {
    title: 'Trapping small tiles',
    advice:
      'A small tile between two larger ones is hard to reach. See where the small ones will stop.',
    kinds: ['trapped'],
  },
  {
    title: 'Gambling on the last free cells',
    advice:
      'When a tilt leaves one cell free, check that you could still move after a 2 there, and after a 4.',
    kinds: ['riskedEnd', 'deadEnd'],
  },
];

export const HABITS: Record<GameName, readonly Habit[]> = {
  mancala: MANCALA_HABITS,
  '2048': HABITS_2048,
};
