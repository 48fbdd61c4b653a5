// The two engines, started when first needed. Only one runs at a time, to spare a phone's memory.
import { signal } from '@preact/signals';
import { SHIPPED_WEIGHTS, type Engine2048 } from '../../engines/2048/service.js';
import type { MancalaEngine } from '../../engines/mancala/service.js';
import { ENGINE_CACHE } from '../app/engine-cache.js';

/** How much of the 2048 weights has arrived, from 0 to 1; null when they are not loading. */
export const weightsProgress = signal<number | null>(null);

let running: { '2048'?: Engine2048; mancala?: MancalaEngine } = {};
let loading: Promise<boolean> | undefined;

function stopEngines(): void {
  for (const engine of Object.values(running)) engine.close();
  running = {};
  loading = undefined;
}

/** The Mancala engine, shared by every screen. */
export async function mancalaEngine(): Promise<MancalaEngine> {
  const { startMancalaEngine } = await import('../engines/mancala-client.js');
  if (!running.mancala) stopEngines();
  return (running.mancala ??= startMancalaEngine());
}

/** The 2048 engine, shared by every screen. */
export async function engine2048(): Promise<Engine2048> {
  const { startEngine2048 } = await import('../engines/2048-client.js');
  if (!running['2048']) stopEngines();
  return (running['2048'] ??= startEngine2048());
}

// On a first visit the service worker may not be running yet, and then it never sees the weights.
async function keepWeightsForOffline(): Promise<void> {
  const cache = await caches.open(ENGINE_CACHE);
  if (!(await cache.match(SHIPPED_WEIGHTS))) await cache.add(SHIPPED_WEIGHTS);
}

async function load(engine: Engine2048): Promise<boolean> {
  weightsProgress.value = 0;
  try {
    const isLoaded = await engine.load((fraction) => {
      if (weightsProgress.peek() !== null) weightsProgress.value = fraction;
    });
    if (isLoaded) void keepWeightsForOffline().catch(() => {});
    return isLoaded;
  } catch {
    return false;
  } finally {
    weightsProgress.value = null;
  }
}

/** Loads the 2048 weights, showing `weightsProgress`. False when the heuristic has to stand in. */
export async function loadWeights(): Promise<boolean> {
  const engine = await engine2048();
  const isLoaded = await (loading ??= load(engine));
  if (!isLoaded) loading = undefined;
  return isLoaded;
}
