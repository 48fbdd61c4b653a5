// An opponent's face. Portraits are slow to load and draw, so a plain disc holds the place at first.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Opponent } from '../../../core/two-player.js';
import { afterFrame } from '../../ui/after-frame.js';
import './figures.css';

type Portraits = typeof import('../match/portrait.js');

let loaded: Portraits | undefined;

export function Face({ opponent }: { opponent: Opponent | undefined }): VNode {
  const [portraits, setPortraits] = useState(loaded);
  useEffect(() => {
    const load = (): void =>
      void import('../match/portrait.js').then(
        (module) => setPortraits((loaded = module)),
        () => undefined,
      );
    if (!portraits) afterFrame(load);
  }, []);
  return (
    <span class="stats-face">
      {portraits && opponent && <portraits.Portrait opponent={opponent} />}
    </span>
  );
}
