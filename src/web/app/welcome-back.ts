// A browser that has no player on its host asks for those whom the host's cookie remembers.
import * as say from '../../messages/compiled/host-offer.js';
import { formatList } from '../../messages/format.js';
import { IDENTITY } from '../../player/identity.js';
import { deviceOf, everyProfile } from '../../player/profiles/list.js';
import { place } from '../platform/location.js';
import { LOCAL_STORAGE } from '../platform/storage/device.js';
import { profiles } from '../platform/storage/profile-list.js';
import { notify } from '../ui/notices.js';

const hasPlayer = (id: string): boolean => !!deviceOf(LOCAL_STORAGE, id).get(IDENTITY)?.player;

export async function welcomeBack(): Promise<void> {
  if (everyProfile(LOCAL_STORAGE).some(({ id }) => hasPlayer(id))) return;
  const { recoverProfiles } = await import('../platform/sync/with-host.js');
  const found = await recoverProfiles();
  const back = profiles
    .peek()
    .filter(({ id }) => found.ok && found.value.includes(id) && hasPlayer(id));
  if (back.length === 0) return;
  // A live game's screen has taken them for a spectator.
  if (place.peek().path.startsWith('/play/')) location.reload();
  else notify({ text: say.welcomeBack({ names: formatList(back.map(({ name }) => name)) }) });
}
