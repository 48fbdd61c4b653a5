// A browser that has no player on its host asks for those whom the host's cookie remembers.
import * as say from '../../messages/compiled/host-offer.js';
import { formatList } from '../../messages/format.js';
import { API_PATH } from '../../online/marker.js';
import type { Recovered } from '../../online/people.js';
import { IDENTITY } from '../../player/identity.js';
import { deviceOf, everyProfile } from '../../player/profiles/list.js';
import { place } from '../platform/location.js';
import { LOCAL_STORAGE } from '../platform/storage/device.js';
import { profiles } from '../platform/storage/profile-list.js';
import { notify } from '../ui/notices.js';

const hasPlayer = (id: string): boolean => !!deviceOf(LOCAL_STORAGE, id).get(IDENTITY)?.player;

/** Without the host's client, which someone who plays alone never downloads. */
async function rememberedPlayers(): Promise<Recovered['identities']> {
  const response = await fetch(new URL(`.${API_PATH}/recover`, document.baseURI), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  return response.ok ? ((await response.json()) as Recovered).identities : [];
}

export async function welcomeBack(): Promise<void> {
  if (everyProfile(LOCAL_STORAGE).some(({ id }) => hasPlayer(id))) return;
  const players = await rememberedPlayers();
  if (players.length === 0) return;
  const { recoverProfiles } = await import('../platform/sync/with-host.js');
  const found = await recoverProfiles(players);
  const back = profiles
    .peek()
    .filter(({ id }) => found.ok && found.value.includes(id) && hasPlayer(id));
  if (back.length === 0) return;
  // A live game's screen has taken them for a spectator.
  if (place.peek().path.startsWith('/play/')) location.reload();
  else notify({ text: say.welcomeBack({ names: formatList(back.map(({ name }) => name)) }) });
}
