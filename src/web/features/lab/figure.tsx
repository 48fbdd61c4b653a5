// Captioned boards and printouts, and the marks for open spaces and new tiles.
import type { ComponentChildren, VNode } from 'preact';
import * as say from '../../../messages/compiled/lab.js';
import type { Cell } from '../../../games/2048/rules/grid.js';
import type { Applied } from '../../../lab/lab.js';
import type { CellMark } from '../../games/2048/board/board.js';

export function openMarks(open: readonly Cell[] = []): CellMark[] {
  return open.map((at) => ({ at, kind: 'good', label: say.openSpace }));
}

export function resultMarks({ open, spawned }: Applied): CellMark[] {
  return spawned ? [{ at: spawned, kind: 'good', label: say.newTile }] : openMarks(open);
}

export function Figure({
  caption,
  children,
}: {
  caption: string;
  children: ComponentChildren;
}): VNode {
  return (
    <figure class="lab-figure">
      <figcaption class="field-label">{caption}</figcaption>
      <div class="lab-square">{children}</div>
    </figure>
  );
}

export function PrintedBoard({ caption, text }: { caption: string; text: string }): VNode {
  return (
    <figure class="field lab-printout">
      <figcaption class="field-label">{caption}</figcaption>
      <pre role="group" aria-label={caption} tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}
