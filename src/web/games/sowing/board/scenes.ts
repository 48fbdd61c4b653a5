// Follows each stone through a move, as a sequence of scenes to show.
import { isStore, type Position } from '../../../../games/sowing/board.js';
import type { BoardState, Movement } from '../../../../games/sowing/kind.js';

/** Which stones, by number, lie in each hole, in the order that they arrived. */
export type Heaps = readonly (readonly number[])[];

/** What can be heard at a moment. `step` counts the stones sown so far in the move, from 0. */
export type Cue =
  | { readonly type: 'sow'; readonly step: number; readonly store: boolean }
  | { readonly type: 'steal' | 'sweep' | 'bonus' };

export interface Scene {
  readonly heaps: Heaps;
  /** The stones being carried, and the hole that they are above. */
  readonly hand?: { readonly stones: readonly number[]; readonly above: number };
  readonly lit?: readonly number[];
  readonly cue?: Cue;
  readonly ms: number;
}

const LIFT_MS = 200;
const SOW_MS = 210;
const FASTEST_SOW_MS = 70;
/** A long avalanche quickens, to take about this long. */
const LONG_MOVE_MS = 3200;
const NOTICE_MS = 420;
const CARRY_MS = 480;

export function heapsOf({ holes }: Position): Heaps {
  let next = 0;
  return holes.map((count) => Array.from({ length: count }, () => next++));
}

/** The scenes of one move; the last has every stone at rest. */
export function scenesOf(before: Heaps, movements: readonly Movement[]): Scene[] {
  const sownCount = movements.filter(({ type }) => type === 'sown').length;
  const sowMs = Math.max(FASTEST_SOW_MS, Math.min(SOW_MS, LONG_MOVE_MS / sownCount));
  const scenes: Scene[] = [];
  let heaps = before;
  let stones: readonly number[] = [];
  let step = 0;

  const gather = (from: readonly number[], to: number | null, cue: Cue): void => {
    scenes.push({ heaps, lit: from.filter((hole) => heaps[hole]!.length > 0), ms: NOTICE_MS });
    const gathered = from.flatMap((hole) => heaps[hole]!);
    heaps = heaps.map((heap, hole) =>
      hole === to ? [...heap, ...gathered] : from.includes(hole) ? [] : heap,
    );
    scenes.push({ heaps, lit: to === null ? [] : [to], cue, ms: CARRY_MS });
  };

  for (const movement of movements) {
    if (movement.type === 'lifted') {
      stones = heaps[movement.hole]!;
      heaps = heaps.with(movement.hole, []);
      scenes.push({
        heaps,
        hand: { stones, above: movement.hole },
        ms: Math.min(LIFT_MS, sowMs * 1.5),
      });
    } else if (movement.type === 'sown') {
      heaps = heaps.with(movement.hole, [...heaps[movement.hole]!, stones.at(-1)!]);
      stones = stones.slice(0, -1);
      const cue: Cue = { type: 'sow', step: step++, store: isStore(movement.hole) };
      scenes.push({ heaps, hand: { stones, above: movement.hole }, cue, ms: sowMs });
    } else if (movement.type === 'bonus') {
      scenes.push({ heaps, lit: [movement.hole], cue: { type: 'bonus' }, ms: NOTICE_MS });
    } else if (movement.type === 'noted') {
      const lit = movement.holes.filter((hole) => heaps[hole]!.length > 0);
      scenes.push({ heaps, lit, ms: NOTICE_MS + CARRY_MS });
    } else
      gather(movement.from, movement.to, {
        type: movement.type === 'captured' ? 'steal' : 'sweep',
      });
  }
  return [...scenes, { heaps, ms: 0 }];
}

/** Where every stone lies after a game's moves. Replaying keeps its colour through undo and reload. */
export function heapsAfter(state: BoardState): Heaps {
  return scenesOf(heapsOf(state.start), state.history()).at(-1)!.heaps;
}
