// What the analysis boards of the sowing games have alike.
import { bySide, pitHole } from '../../../../games/sowing/board.js';
import type { SowingTimeline } from '../../../../games/sowing/kind.js';
import { describeHole, SIDE_NAMES } from '../../../../games/sowing/narration.js';
import * as say from '../../../../messages/compiled/analysis-sowing.js';
import type { Chip } from '../../../features/analysis/game.js';

export const NAMES = bySide(SIDE_NAMES);

export const SOWING_ANALYSIS = {
  look: 'sowing',
  prompt: say.prompt,
  chipOf: (pit: string, { state: { turn } }: SowingTimeline): Chip => ({
    face: pit,
    name: describeHole(pitHole(turn, Number(pit)), NAMES),
    far: turn === 'north',
  }),
  arrowsStep: true,
  toggle: { icon: 'flip', label: say.flip },
} as const;
