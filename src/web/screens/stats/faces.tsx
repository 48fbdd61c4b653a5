// The opponents' faces, which are slow to draw and so follow the figures.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LEVELS } from '../../../engines/mancala/service.js';

type Portraits = typeof import('../../parts/mancala/portrait.js');

let loaded: Portraits | undefined;

/** A plain disc until the faces have come, and for a level that has none. */
export function Face({ level }: { level: string }): VNode {
  const [portraits, setPortraits] = useState(loaded);
  useEffect(() => {
    import('../../parts/mancala/portrait.js').then(
      (module) => setPortraits((loaded = module)),
      () => undefined,
    );
  }, []);
  const known = LEVELS.find((each) => each === level);
  return (
    <span class="stats-face">{portraits && known && <portraits.Portrait level={known} />}</span>
  );
}
