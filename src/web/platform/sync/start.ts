// Starts whichever sync this page has. A static host has none, and is asked nothing.
import { effect } from '@preact/signals';
import { deviceOf, everyProfile } from '../../../player/profiles/list.js';
import { DEVICE_PROFILES, KEPT_AT } from '../../../player/profiles/scope.js';
import { LOCAL_KEY, LOCAL_SYNC_PATHS } from '../../../player/sync/local.js';
import { IS_HOST } from '../host/is-host.js';
import { device, LOCAL_STORAGE } from '../storage/device.js';
import { IS_LOCAL } from './is-local.js';

const NO_CONTENT = 204;

const KEPT_KEY = 'serve-key';

/** Keeps the key that the page's link has, and takes it out of the address, which may be passed on. */
function accountKey(): string | null {
  const page = new URL(location.href);
  const given = page.searchParams.get(LOCAL_KEY);
  if (given === null) return LOCAL_STORAGE.read(KEPT_KEY);
  LOCAL_STORAGE.write(KEPT_KEY, given, null);
  page.searchParams.delete(LOCAL_KEY);
  history.replaceState(history.state, '', page);
  return given;
}

async function startWithFolder(): Promise<void> {
  const url = new URL(LOCAL_SYNC_PATHS.rows, document.baseURI);
  const key = accountKey();
  if (key !== null) url.searchParams.set(LOCAL_KEY, key);
  // A server that shares only the scores says so, and spares the page the rest.
  const answer = await fetch(url, { cache: 'no-store' }).catch(() => undefined);
  if (answer?.status !== NO_CONTENT) (await import('./with-folder.js')).syncWithFolder(url);
}

function startWithHost(): void {
  const isKept = (id: string): boolean => deviceOf(LOCAL_STORAGE, id).get(KEPT_AT) !== undefined;
  // Another tab may ask the host to keep this profile.
  effect(() => {
    if (device.get(KEPT_AT) || everyProfile(LOCAL_STORAGE).some(({ id }) => isKept(id)))
      void import('./with-host.js').then(({ syncWithHost }) => syncWithHost()).catch(() => {});
  });
}

async function eraseDeleted(): Promise<void> {
  const isInUse = (id: string): boolean => {
    const row = device.get(DEVICE_PROFILES, id);
    return row !== undefined && row.deletedAt === undefined;
  };
  if (device.ids(DEVICE_PROFILES).every(isInUse)) return;
  const [{ HOME }, { eraseDeletedProfiles }, withHost] = await Promise.all([
    import('../storage/home.js'),
    import('../../../player/profiles/manage.js'),
    IS_HOST ? import('./with-host.js') : undefined,
  ]);
  await eraseDeletedProfiles(HOME, withHost?.leaveHostAs);
}

export async function startProfileSync(): Promise<void> {
  if (IS_HOST) startWithHost();
  else if (IS_LOCAL) await startWithFolder();
  await eraseDeleted();
}
