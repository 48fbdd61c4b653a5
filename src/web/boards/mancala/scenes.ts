// Follows each stone through a move's events, as a sequence of scenes to show.
import { advanceAll, rewind } from '../../../core/timeline.js';
import { unwrap } from '../../../core/result.js';
import type { MancalaTimeline } from '../../../games/mancala/game.js';
import {
  isStore,
  pitHole,
  PITS,
  storeHole,
  type Position,
  type Side,
} from '../../../games/mancala/position.js';
import type { MancalaEvent } from '../../../games/mancala/sow.js';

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

/** Whose turn it still is on screen while the last move's stones travel. */
export function sowerOf({ events }: MancalaTimeline): Side | undefined {
  return events.find((event) => event.type === 'lifted')?.side;
}

/** The scenes of one move; the last has every stone at rest. */
export function scenesOf(before: Heaps, events: readonly MancalaEvent[]): Scene[] {
  const sownCount = events.filter(({ type }) => type === 'sown').length;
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

  for (const event of events) {
    if (event.type === 'lifted') {
      stones = heaps[event.hole]!;
      heaps = heaps.with(event.hole, []);
      scenes.push({
        heaps,
        hand: { stones, above: event.hole },
        ms: Math.min(LIFT_MS, sowMs * 1.5),
      });
    } else if (event.type === 'sown') {
      heaps = heaps.with(event.hole, [...heaps[event.hole]!, stones.at(-1)!]);
      stones = stones.slice(0, -1);
      const cue: Cue = { type: 'sow', step: step++, store: isStore(event.hole) };
      scenes.push({ heaps, hand: { stones, above: event.hole }, cue, ms: sowMs });
    } else if (event.type === 'stole') {
      gather([event.hole, event.opposite], storeHole(event.side), { type: 'steal' });
    } else if (event.type === 'swept') {
      gather(
        PITS.map((pit) => pitHole(event.from, pit)),
        event.to && storeHole(event.to),
        { type: 'sweep' },
      );
    } else if (event.type === 'bonus') {
      scenes.push({ heaps, lit: [storeHole(event.side)], cue: { type: 'bonus' }, ms: NOTICE_MS });
    }
  }
  return [...scenes, { heaps, ms: 0 }];
}

/** Where every stone lies after a game's moves. Replaying keeps its colour through undo and reload. */
export function heapsAfter(timeline: MancalaTimeline): Heaps {
  let replayed = rewind(timeline, 0);
  let heaps = heapsOf(timeline.start);
  for (const letter of timeline.moves) {
    replayed = unwrap(advanceAll(replayed, letter));
    heaps = scenesOf(heaps, replayed.events).at(-1)!.heaps;
  }
  return heaps;
}
