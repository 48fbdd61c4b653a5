// The two ways to play a friend at a game: live on a host, or by link.
import type { VNode } from 'preact';
import * as say from '../../../messages/compiled/invite.js';
import { IS_HOST } from '../../platform/host/is-host.js';
import { go } from '../../platform/location.js';
import { Segments } from '../../ui/fields.js';
import { inviteHref, isContest } from './ways.js';

/** Each way has a form of its own, to which this leads. Without a host there is no choice. */
export function WayChoice({ game, isLive }: { game: string; isLive: boolean }): VNode | null {
  if (!IS_HOST) return null;
  const [live, byLink] = isContest(game) ? [say.race, say.beatMyScore] : [say.live, say.byLink];
  return (
    <Segments
      label={say.howToPlay}
      hideLabel
      value={isLive}
      options={[
        [true, live],
        [false, byLink],
      ]}
      onChange={(wanted) => go(inviteHref(game, wanted), { replace: true })}
    />
  );
}
