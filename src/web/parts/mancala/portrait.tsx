// The face of one of the computer's levels.
import type { VNode } from 'preact';
import type { Level } from '../../../engines/mancala/service.js';
import { Chick, Hare, Piglet, Puppy, Squirrel, Tortoise } from './portraits/lower.js';
import { Bear, Cat, Dragon, Fox, Owl } from './portraits/upper.js';
import './portrait.css';

const PORTRAITS: Record<Level, readonly [Animal: () => VNode, backdrop: string]> = {
  beginner: [Chick, '#9ed8ea'],
  rowdy: [Puppy, '#b9e08c'],
  hasty: [Hare, '#f7b48a'],
  hungry: [Piglet, '#8fd6c0'],
  wary: [Tortoise, '#f8dc8a'],
  thrifty: [Squirrel, '#b5cdf2'],
  casual: [Cat, '#f3b3c4'],
  artful: [Fox, '#2f7f78'],
  strong: [Bear, '#f0b94e'],
  expert: [Owl, '#39467f'],
  perfect: [Dragon, '#45265e'],
};

/** It is decoration: put the name beside it. */
export function Portrait({ level }: { level: Level }): VNode {
  const [Animal, backdrop] = PORTRAITS[level];
  return (
    <svg class="portrait" viewBox="-50 0 100 100" aria-hidden="true">
      <circle cy="50" r="51" fill={backdrop} />
      <Animal />
    </svg>
  );
}
