// How many puzzles of a kind are solved.
import type { VNode } from 'preact';
import { Icon } from '../ui/icon.js';
import './puzzles.css';

export function PuzzleTally({ solved, all }: { solved: number; all: number }): VNode {
  return (
    <p class="puzzle-tally">
      <Icon name="check" />
      <span aria-hidden="true">
        {solved}/{all}
      </span>
      <span class="visually-hidden">
        {solved} of {all} solved
      </span>
    </p>
  );
}
