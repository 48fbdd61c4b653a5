// Names the usual slips that fit what a method did: on one pasted board, or on thousands.
import * as say from '../../messages/compiled/lab-slips.js';
import { isWrong, rightEffect, type Observation } from '../call.js';
import type { BoardMethod } from '../lab.js';
import { MERGE_MODELS, MERGE_SIGNS, SWIPE_MODELS, SWIPE_SIGNS } from './lines.js';
import { FLIP_MODELS, ROTATE_MODELS, TRANSPOSE_MODELS } from './mirrors.js';
import { MOVE_MODELS } from './move.js';
import { model, type TileLine, type Model, type Sign, type Slip } from './slip.js';
import { OPEN_SPACE_MODELS, SPAWN_MODELS } from './spaces.js';

const STEPS = ['swipeLeft', 'mergeLeft', 'transpose', 'flipRows', 'rotateBoard'] as const;

const OTHER_STEPS = STEPS.map((step) =>
  model(
    'other-method',
    say.otherMethod({ method: step }),
    (_, call) => rightEffect(step, call).grid,
  ),
);

const MODELS: Record<BoardMethod, readonly Model[]> = {
  updateOpenSpaces: OPEN_SPACE_MODELS,
  addRandomTile: SPAWN_MODELS,
  swipeLeft: [...SWIPE_MODELS, ...OTHER_STEPS],
  mergeLeft: [...MERGE_MODELS, ...OTHER_STEPS],
  transpose: [...TRANSPOSE_MODELS, ...OTHER_STEPS],
  flipRows: [...FLIP_MODELS, ...OTHER_STEPS],
  rotateBoard: [...ROTATE_MODELS, ...OTHER_STEPS],
  makeMove: MOVE_MODELS,
};

const SIGNS: Partial<Record<BoardMethod, readonly Sign[]>> = {
  swipeLeft: SWIPE_SIGNS,
  mergeLeft: MERGE_SIGNS,
};

const lineText = (line: TileLine): string => `[${line.join(' ')}]`;

function firstShowing({ code, message, shows }: Sign, wrong: readonly Observation[]): Slip[] {
  for (const { call, got } of wrong) {
    const board = call === wrong[0]!.call ? 'same' : 'other';
    for (const [row, before] of call.grid.entries()) {
      const after = got.grid[row]!;
      if (shows(before, after))
        return [
          { code, message: message({ board, before: lineText(before), after: lineText(after) }) },
        ];
    }
  }
  return [];
}

/** The slips behind the first wrong observation. Each letter of `makeMove` may have its own. */
export function nameSlips(method: BoardMethod, observations: readonly Observation[]): Slip[] {
  const wrong = observations.filter(isWrong);
  const [first] = wrong;
  if (!first) return [];
  const alike = observations.filter(({ call }) => call.letter === first.call.letter);
  const fitting = MODELS[method].find(({ fits }) => fits(first) && alike.every(fits));
  if (fitting) return [{ code: fitting.code, message: fitting.message }];
  return (SIGNS[method] ?? []).flatMap((sign) => firstShowing(sign, wrong));
}
