// `--profile`, and the syncing that goes on while someone plays.
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from '../core/text.js';
import { chooseProfile, currentProfile, FILES, openDevice } from '../node/saves/device.js';
import type { HostSync } from '../node/saves/host-sync.js';
import { listProfiles, type Profile } from '../player/profiles/list.js';
import { findProfile } from '../player/profiles/manage.js';
import { KEPT_AT } from '../player/profiles/scope.js';
import { describeSync } from '../player/sync/status-text.js';
import { warn } from './io/output.js';
import { shellPath } from './screens/results.js';

/** How long play waits for a host that may be away: before it starts, and after it ends. */
const FIRST_SYNC_MS = 1000;
const LAST_SYNC_MS = 5000;

let flag = '';

/** What a command that goes on with this run's game needs after it. */
export const profileFlag = (): string => flag;

export function profileNamed(name: string): Profile {
  const profile = findProfile(FILES, name);
  if (profile) return profile;
  const names = listProfiles(FILES).flatMap((each) => (each.name ? quote(each.name) : []));
  const advice = names.length > 0 ? `Try ${names.join(', ')}, or add one` : 'Add one';
  throw new Error(
    `There is no profile called ${quote(name)}. ${advice} with "tiltsow profile add".`,
  );
}

/** Without a name, the first. */
export function useProfile(name: string | undefined): void {
  const chosen = name === undefined ? undefined : profileNamed(name);
  chooseProfile(chosen?.id);
  flag = chosen ? ` --profile ${shellPath(chosen.name)}` : '';
}

/** Undefined, with nothing loaded or asked, for a profile that no host keeps. */
export async function openSync(profile = currentProfile()): Promise<HostSync | undefined> {
  const address = openDevice(profile).get(KEPT_AT)?.address;
  if (address === undefined) return undefined;
  return new (await import('../node/saves/host-sync.js')).HostSync(profile, address);
}

export async function whileSyncing<T>(play: () => Promise<T>): Promise<T> {
  const sync = await openSync();
  if (!sync) return play();
  const within = (time: number): Promise<unknown> =>
    Promise.race([sync.settle(), sleep(time, undefined, { ref: false })]);
  try {
    await within(FIRST_SYNC_MS);
    sync.runner.watch(true);
    const played = await play();
    await within(LAST_SYNC_MS);
    const { status } = sync.runner;
    if (status.kind !== 'synced')
      warn(describeSync(status.kind === 'syncing' ? { ...status, kind: 'waiting' } : status));
    return played;
  } finally {
    sync.close();
  }
}

/** For as long as the process lasts. */
export async function syncKeptProfiles(): Promise<void> {
  for (const { id } of listProfiles(FILES)) (await openSync(id))?.runner.watch(true);
}
