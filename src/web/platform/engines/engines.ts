// The games' engines, started when first needed. Only one runs at a time, to spare a phone's memory.
import { signal } from '@preact/signals';
import { hasNetwork, type Engine2048 } from '../../../games/2048/engine/service.js';
import type { MancalaEngine } from '../../../games/mancala/engine/service.js';
import type { OwareService } from '../../../games/oware/play/responder.js';
import type { WorkerClient } from '../../../core/workers/client.js';
import * as say from '../../../messages/compiled/engines.js';
import { keepWeights } from './weights-cache.js';

/** How much of the 2048 weights has arrived, from 0 to 1; null when they are not loading. */
export const weightsProgress = signal<number | null>(null);

let running: { '2048'?: Engine2048; mancala?: MancalaEngine; oware?: WorkerClient<OwareService> } =
  {};
const loading = new Map<number, Promise<boolean>>();

function notLoaded(): never {
  throw new Error(say.notLoaded);
}

function stopEngines(): void {
  for (const engine of Object.values(running)) engine.close();
  running = {};
  loading.clear();
}

export async function mancalaEngine(): Promise<MancalaEngine> {
  const { startMancalaEngine } = await import('../../games/mancala/engine/mancala-client.js').catch(
    notLoaded,
  );
  if (!running.mancala) stopEngines();
  return (running.mancala ??= startMancalaEngine());
}

export async function owareEngine(): Promise<OwareService> {
  const { startOwareEngine } = await import('../../games/oware/engine/oware-client.js').catch(
    notLoaded,
  );
  if (!running.oware) stopEngines();
  return (running.oware ??= startOwareEngine());
}

export async function engine2048(): Promise<Engine2048> {
  const { startEngine2048 } = await import('../../games/2048/engine/2048-client.js').catch(
    notLoaded,
  );
  if (!running['2048']) stopEngines();
  return (running['2048'] ??= startEngine2048());
}

async function load(engine: Engine2048, size: number): Promise<boolean> {
  weightsProgress.value = 0;
  try {
    const isLoaded = await engine.load(size, (fraction) => {
      if (weightsProgress.peek() !== null) weightsProgress.value = fraction;
    });
    if (isLoaded) void keepWeights(size).catch(() => {});
    return isLoaded;
  } catch {
    return false;
  } finally {
    weightsProgress.value = null;
  }
}

/** Loads a size's weights, showing `weightsProgress`. False when the heuristic answers instead. */
export async function loadWeights(size: number): Promise<boolean> {
  if (!hasNetwork(size)) return false;
  const engine = await engine2048();
  if (!loading.has(size)) loading.set(size, load(engine, size));
  const isLoaded = await loading.get(size)!;
  if (!isLoaded) loading.delete(size);
  return isLoaded;
}
