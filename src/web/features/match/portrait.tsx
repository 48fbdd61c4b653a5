// The face of one of the computer's levels.
import type { VNode } from 'preact';
import type { Opponent } from '../../../core/two-player.js';
import { Chick, Hare, Piglet, Puppy, Squirrel, Tortoise } from './portraits/lower.js';
import { Bear, Cat, Dragon, Fox, Owl } from './portraits/upper.js';
import './portrait.css';

/** By animal. */
const PORTRAITS: Record<string, readonly [Animal: () => VNode, backdrop: string]> = {
  Chick: [Chick, '#9ed8ea'],
  Puppy: [Puppy, '#b9e08c'],
  Hare: [Hare, '#f7b48a'],
  Piglet: [Piglet, '#8fd6c0'],
  Tortoise: [Tortoise, '#f8dc8a'],
  Squirrel: [Squirrel, '#b5cdf2'],
  Cat: [Cat, '#f3b3c4'],
  Fox: [Fox, '#2f7f78'],
  Bear: [Bear, '#f0b94e'],
  Owl: [Owl, '#39467f'],
  Dragon: [Dragon, '#45265e'],
};

/** It is decoration: put the name beside it. */
export function Portrait({ opponent }: { opponent: Opponent }): VNode {
  const [Animal, backdrop] = PORTRAITS[opponent.animal]!;
  return (
    <svg class="portrait" viewBox="-50 0 100 100" aria-hidden="true">
      <circle cy="50" r="51" fill={backdrop} />
      <Animal />
    </svg>
  );
}
