// The opponents' faces, which are slow to draw and so follow the figures.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Opponent } from '../../../core/two-player.js';

type Portraits = typeof import('../match/portrait.js');

let loaded: Portraits | undefined;

/** A plain disc until the faces have come, and for a level that has none. */
export function Face({ opponent }: { opponent: Opponent | undefined }): VNode {
  const [portraits, setPortraits] = useState(loaded);
  useEffect(() => {
    import('../match/portrait.js').then(
      (module) => setPortraits((loaded = module)),
      () => undefined,
    );
  }, []);
  return (
    <span class="stats-face">
      {portraits && opponent && <portraits.Portrait opponent={opponent} />}
    </span>
  );
}
