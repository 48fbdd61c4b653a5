// Tells the player when a sync has put a game aside, since their board may have just changed.
import { hrefOf } from '../../../core/routes.js';
import * as say from '../../../messages/compiled/put-aside.js';
import { REPLACED_GAMES } from '../../../player/sync/replaced.js';
import { go, place } from '../../platform/location.js';
import { device } from '../../platform/storage/device.js';
import { notify } from '../../ui/notices.js';

export function tellOfGamesPutAside(): void {
  const listed = (): string[] => device.entries(REPLACED_GAMES).map(([id]) => id);
  let known = listed();
  device.watch(REPLACED_GAMES, () => {
    const before = known;
    known = listed();
    if (known.every((id) => before.includes(id)) || place.peek().path === '/you') return;
    const action = { label: say.show, run: () => go(hrefOf('/you')) };
    notify({ text: say.notice, action, topic: 'put-aside' });
  });
}
