// A profile's face. The pictures are in a file of their own, which loads only once one is shown.
import type { VNode } from 'preact';
import type { Face } from '../../player/profiles/list.js';
import faces from './faces.svg?no-inline';

export function Avatar({ face }: { face: Face }): VNode {
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      <use href={`${faces}#${face}`} />
    </svg>
  );
}
